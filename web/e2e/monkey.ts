import { expect, type Player, type Spot } from "./player";

/** What the page shows and stores, read at one instant. */
export interface Sighting {
  /** Null on any screen but a game's. */
  shown: { white: string; black: string; hands: number[]; turn?: string; taking: boolean } | null;
  save: string;
  waiting: boolean;
  width: number;
  height: number;
  /** The places of what can be pressed. */
  points: Spot[];
  empty: Spot[];
  movable: Spot[];
  reachable: Spot[];
  takeable: Spot[];
  hand: Spot[];
  controls: Spot[];
  buttons: Spot[];
}

const keys = ["Tab", "Enter", "Space", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

/** A player with no plan and no patience. Its choices come from a seed; the page's timing does not. */
export class Monkey {
  readonly sightings: Sighting[] = [];
  /** How often it has done each thing. */
  readonly done: Record<string, number> = {};
  /** The id of every game that it has seen in the library. */
  readonly kept = new Set<string>();
  readonly #player: Player;
  #state: number;

  constructor(player: Player, seed: number) {
    this.#player = player;
    this.#state = seed;
  }

  async act() {
    const seen = await this.#look();
    await this.checkLibrary();
    const choices = seen.shown ? this.#atTheBoard(seen) : this.#elsewhere(seen);
    const name = this.#pick(
      Object.entries(choices).flatMap(([name, [weight]]) => Array(weight).fill(name)),
    );
    this.done[name] = (this.done[name] ?? 0) + 1;
    await choices[name][1]();
    // Mostly it does not wait for the computer. When it does, the computer must move.
    if (seen.waiting && this.#random() < 0.4) await this.settle();
  }

  /** No game that has been in the library may ever leave it. */
  async checkLibrary() {
    const kept = (await this.#player.library()).map(({ id }) => id);
    expect(
      [...this.kept].filter((id) => !kept.includes(id)),
      "games that left the library",
    ).toEqual([]);
    for (const id of kept) this.kept.add(id);
  }

  async settle() {
    const { page } = this.#player;
    await page.waitForFunction(() => !document.querySelector(".game.wait"), null, {
      timeout: 60_000,
    });
    await expect(page.getByRole("main")).toHaveText(/\S/);
  }

  #atTheBoard(seen: Sighting) {
    const [undo, hint, restart] = seen.controls;
    const sensible = [seen.takeable, seen.reachable, seen.movable, seen.empty].find(
      (spots) => spots.length > 0,
    );
    const held = this.#pick([...seen.movable, ...seen.hand, this.#pick(seen.points)]);
    return {
      tap: [96, () => this.#player.tapAt(this.#pick(sensible))],
      "stray tap": [
        16,
        () => this.#player.tapAt(this.#pick([this.#pick(seen.points), this.#spot(seen)])),
      ],
      drag: [36, () => this.#drag(held)],
      Undo: [16, () => this.#player.tapAt(undo)],
      Hint: [8, () => this.#player.tapAt(hint)],
      Restart: [4, () => this.#player.tapAt(restart)],
      ...this.#anywhere(seen),
    };
  }

  #elsewhere(seen: Sighting) {
    return {
      tap: [40, () => this.#player.tapAt(this.#pick([...seen.points, this.#spot(seen)]))],
      button: [60, () => this.#player.tapAt(this.#pick(seen.buttons) ?? this.#spot(seen))],
      ...this.#anywhere(seen),
      reload: [12, () => this.#reload()],
    };
  }

  #anywhere(seen: Sighting) {
    const { page } = this.#player;
    const { width, height, buttons } = seen;
    const pressable = this.#pick([buttons, seen.controls, seen.takeable, seen.points]);
    return {
      "stray button": [6, () => buttons.length > 0 && this.#player.tapAt(this.#pick(buttons))],
      "double tap": [10, () => this.#player.doubleTap(this.#pick(pressable) ?? this.#spot(seen))],
      Back: [4, () => this.#back()],
      key: [12, () => page.keyboard.press(this.#pick(keys))],
      rotation: [3, () => page.setViewportSize({ width: height, height: width })],
      reload: [1, () => this.#reload()],
    };
  }

  async #reload() {
    await this.#player.page.reload();
    await this.#arrived();
  }

  /** From the first screen, Back would leave the site. */
  async #back() {
    await this.#player.page.evaluate(
      () =>
        navigation.canGoBack &&
        navigation.back().finished.then(
          () => {},
          () => {},
        ),
    );
    await this.#arrived();
  }

  async #arrived() {
    await this.#player.page.locator("main:not(.game), [data-point]").first().waitFor();
  }

  /** Mostly to a lit point. Now and then the stone is let go elsewhere, or the drag is called off. */
  async #drag(from: Spot) {
    await this.#player.pressAt(from);
    const seen = await this.#look();
    const to = this.#pick([...seen.reachable, ...seen.reachable, this.#spot(seen)]);
    await this.#player.moveTo(to);
    if (this.#random() < 0.1) await this.#player.page.keyboard.press("Escape");
    await this.#player.letGo();
  }

  async #look(): Promise<Sighting> {
    const seen = await this.#player.page.evaluate(look);
    if (seen.shown) this.sightings.push(seen);
    return seen;
  }

  #spot({ width, height }: Sighting): Spot {
    return { x: Math.floor(width * this.#random()), y: Math.floor(height * this.#random()) };
  }

  #pick<Item>(items: Item[]): Item {
    return items[Math.floor(items.length * this.#random())];
  }

  /** The Park-Miller generator. */
  #random() {
    this.#state = (this.#state * 48271) % 0x7fffffff;
    return this.#state / 0x7fffffff;
  }
}

/** Runs in the page. */
function look(): Sighting {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const spots = (selector) =>
    all(selector)
      .map((element) => element.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))
      .filter(({ x, y }) => x > 0 && y > 0 && x < innerWidth && y < innerHeight);
  const stones = (color) =>
    all(`[data-stone=${color}]`)
      .map(({ dataset }) => dataset.point)
      .sort()
      .join(" ");
  return {
    shown: document.querySelector(".game [data-point]") && {
      white: stones("white"),
      black: stones("black"),
      hands: ["white", "black"].map((color) => all(`[data-hand=${color}] .in-hand`).length),
      turn: document.querySelector("[data-chip][aria-current=true]")?.dataset.chip,
      taking: all(".takeable").length > 0,
    },
    save: localStorage.getItem("morris.game"),
    waiting: all(".game.wait").length > 0,
    width: innerWidth,
    height: innerHeight,
    points: spots("[data-point]"),
    empty: spots("[data-point]:not([data-stone])"),
    movable: spots(".movable"),
    reachable: spots(".reachable"),
    takeable: spots(".takeable"),
    hand: spots(".in-hand.next"),
    controls: spots(".controls button"),
    buttons: spots("button:not([data-point], .controls *), label:not(:has(select))"),
  };
}
