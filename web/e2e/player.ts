import { test as base, type CDPSession, expect, type Locator, type Page } from "@playwright/test";
import { type SavedGame, save, translate } from "../testing/fixtures";
import { morrisCommand } from "./programs";

export { catalogue, languages, positions, released, save } from "../testing/fixtures";
export { expect };

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export type Spot = { x: number; y: number };

/** Runs in the page. It must not be the one to make the database. */
async function readLibrary() {
  if ((await indexedDB.databases()).length === 0) return [];
  const result = (request) =>
    new Promise((done) => request.addEventListener("success", () => done(request.result)));
  const database = await result(indexedDB.open("morris"));
  const games = await result(database.transaction("games").objectStore("games").getAll());
  database.close();
  return games;
}

/** A player at the page, with a finger on a touch screen and otherwise a mouse. */
export class Player {
  readonly status: Locator;
  readonly page: Page;
  /** The language that the page is in. Tests name its controls in English all the same. */
  language = "en";
  readonly #touch: boolean;
  #storedCount = 0;
  #devtools: CDPSession | undefined;

  constructor(page: Page, touch = false) {
    this.page = page;
    this.#touch = touch;
    this.status = page.getByRole("status");
  }

  /** Goes through the start screen. */
  async begin(...choices: string[]) {
    await this.page.goto("./");
    await this.choose(...choices);
    await this.press("Play");
    await this.ready();
  }

  async choose(...names: string[]) {
    for (const name of names) await this.option(name).check();
  }

  /** Chooses an opponent on the ladder, and comes back to the start screen. */
  async chooseLevel(opponent: string) {
    await this.press("More levels");
    await this.choose(opponent);
    await this.press("Back");
    await this.button("More levels").waitFor();
  }

  /** Opens the page on a saved game. */
  async open(seat: SavedGame | string) {
    await this.store("game", typeof seat === "string" ? seat : save(seat));
    await this.page.goto("./");
    if (typeof seat !== "string") await this.ready();
  }

  /** Opens the page on a game that is over, which the bare address does not lead to. */
  async openFinished(seat: SavedGame | string) {
    await this.open(typeof seat === "string" ? seat : save(seat));
    await this.press("Your last game");
    await this.ready();
  }

  /** Puts a value in storage before the next page load, and only that one. */
  async store(key: string, value: string) {
    await this.page.addInitScript(
      ([key, value, once]) => {
        if (!sessionStorage.getItem(once)) localStorage.setItem(key, value);
        sessionStorage.setItem(once, "done");
      },
      [`morris.${key}`, value, String(this.#storedCount++)],
    );
  }

  /** Uses up the browser's storage quota, to the last character. */
  async fillStorage() {
    await this.page.evaluate(() => {
      for (let size = 1 << 22, filler = ""; size >= 1; size >>= 1) {
        try {
          localStorage.setItem("filler", filler + "x".repeat(size));
          filler = localStorage.getItem("filler");
        } catch {
          // The next try is half as long.
        }
      }
    });
  }

  /** Waits for a board, for Go, and for a frame, after which the board listens to the keyboard. */
  async ready() {
    await this.page.locator("[data-point]").first().waitFor();
    await this.page.locator(".loading-bar").waitFor({ state: "detached" });
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
    );
  }

  async resize({ width, height }) {
    await this.page.setViewportSize({ width, height });
    await this.page.waitForFunction(
      ([x, y]) => innerWidth === x && innerHeight === y,
      [width, height],
    );
  }

  /** Waits until every animation that has an end has reached it. */
  async atRest() {
    await this.page.waitForFunction(() =>
      document
        .getAnimations()
        .every((it) => it.playState !== "running" || it.effect.getTiming().iterations === Infinity),
    );
  }

  /** Has the computer make the same choices in every run, until the next page load. */
  async fixChance() {
    await this.page.evaluate(() => {
      Math.random = () => 0.5;
    });
  }

  async expectScreen(title: string) {
    await expect(this.page.getByRole("heading", { level: 1 })).toHaveText(this.say(title));
  }

  /** The text that the Share panel offers in one of its forms. */
  async shared(form: "Game link" | "Position link" | "Record") {
    await this.choose(form);
    return this.page.getByRole("textbox", { name: form }).inputValue();
  }

  point(name: string) {
    return this.page.locator(`[data-point="${name}"]`);
  }

  /** The row of a list that has a text. */
  row(text: string) {
    return this.page
      .getByRole("listitem")
      .filter({ hasText: this.say(text) })
      .getByRole("button")
      .first();
  }

  async chooseRow(text: string) {
    await this.endGesture();
    await (this.#touch ? this.row(text).tap() : this.row(text).click());
  }

  /** Everything in the page's library, newest first. */
  async library() {
    const stored = await this.page.evaluate(readLibrary);
    // A game that is not serious may say so or not.
    const games = stored.map(({ game }) => ({ ...game, serious: game.serious || undefined }));
    return games.sort((a, b) => b.changed - a.changed);
  }

  /** An English message in the page's language. */
  say(english: string) {
    return translate(english, this.language);
  }

  button(name: string) {
    return this.page.getByRole("button", { name: this.say(name), exact: true });
  }

  option(name: string) {
    return this.page.getByRole("radio", { name, exact: true });
  }

  async press(name: string) {
    await this.endGesture();
    await (this.#touch ? this.button(name).tap() : this.button(name).click());
    if (["Undo", "Hint", "Restart"].includes(name)) await this.#pressHandled();
  }

  async menu(item: string) {
    await this.press("Menu");
    await this.press(item);
  }

  /** A game has no tabs, so the way to one leads through Home. */
  async leaveGameFor(tab: "People" | "Learn" | "Progress") {
    await this.menu("Home");
    await this.button("Options").waitFor();
    await this.press(tab);
  }

  /** Leaves the game to change something under Options, and comes back to it. */
  async changeOptions(change: () => Promise<void>) {
    await this.menu("Home");
    await this.press("Options");
    await change();
    await this.press("Back to your game");
    await this.ready();
  }

  /** The points that match a selector now, in alphabetical order. It waits for nothing. */
  async points(selector: string) {
    const names = await this.page
      .locator(`[data-point]${selector}`)
      .evaluateAll((points) => points.map((point) => point.getAttribute("data-point")));
    return names.sort().join(" ");
  }

  async expectPoints(selector: string, names: string) {
    await expect.poll(() => this.points(selector)).toBe(names);
  }

  async expectStones(white: string, black: string) {
    await this.expectPoints("[data-stone=white]", white);
    await this.expectPoints("[data-stone=black]", black);
  }

  /** The middle of a point, or of the next stone in the hand of "white" or "black". */
  async spot(name: string): Promise<Spot> {
    const selector = name.length > 2 ? `[data-hand=${name}] .next` : `[data-point=${name}]`;
    return this.page.locator(selector).evaluate((element) => {
      const box = element.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
  }

  async tap(...names: string[]) {
    for (const name of names) await this.tapAt(await this.spot(name));
  }

  /** Taps a point that is free, wherever the computer has played. */
  async tapEmpty() {
    await this.tap((await this.points(":not([data-stone])")).split(" ")[0]);
  }

  async tapAt({ x, y }: Spot) {
    await this.endGesture();
    await (this.#touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.#pressHandled();
  }

  /** The page acts on a press after the frame that answers it. No clock of a test stops this wait. */
  async #pressHandled() {
    await this.page.evaluate(async () => {
      document.body.animate(null, 1);
      await Promise.allSettled(document.getAnimations().map(({ ready }) => ready));
      const { port1, port2 } = new MessageChannel();
      port2.postMessage(null);
      await new Promise((onmessage) => Object.assign(port1, { onmessage }));
    });
  }

  /** Taps twice, with the page given its turn in between. The events carry times 150 ms apart. */
  async doubleTap(target: Locator | Spot) {
    const box =
      "boundingBox" in target ? await target.boundingBox() : { ...target, width: 0, height: 0 };
    const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await this.endGesture();
    const start = Date.now() / 1000;
    for (const clickCount of [1, 2]) {
      const timestamp = start + 0.15 * (clickCount - 1);
      if (this.#touch) {
        await this.#send("Input.dispatchTouchEvent", {
          type: "touchStart",
          touchPoints: [spot],
          timestamp,
        });
        await this.#send("Input.dispatchTouchEvent", {
          type: "touchEnd",
          touchPoints: [],
          timestamp,
        });
      } else {
        await this.page.mouse.move(spot.x, spot.y);
        await this.page.mouse.down({ clickCount });
        await this.page.mouse.up({ clickCount });
      }
      await this.page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
      );
    }
  }

  /** A test taps so fast that it would make double taps. A key separates two taps, as a pause would. */
  async endGesture() {
    if (this.#touch) await this.page.keyboard.press("Shift");
  }

  /** Presses on one place and moves to another, without letting go. */
  async carry(from: string, to: string | Spot) {
    const [start, end] = [await this.spot(from), typeof to === "string" ? await this.spot(to) : to];
    await this.pressAt(start);
    await this.moveTo(end);
  }

  async pressAt(spot: Spot) {
    await this.endGesture();
    if (this.#touch) return this.fingers("touchStart", spot);
    await this.moveTo(spot);
    await this.page.mouse.down();
  }

  async moveTo(spot: Spot) {
    await (this.#touch ? this.fingers("touchMove", spot) : this.page.mouse.move(spot.x, spot.y));
  }

  async letGo() {
    await (this.#touch ? this.fingers("touchEnd") : this.page.mouse.up());
    await this.#pressHandled();
  }

  async drag(from: string, to: string | Spot) {
    await this.carry(from, to);
    await this.letGo();
  }

  /** Sends a touch event with every finger that is down. Playwright itself can only tap. */
  async fingers(type: string, ...spots: Spot[]) {
    const touchPoints = spots.map((spot, id) => ({ ...spot, id }));
    await this.#send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async #send(command, parameters) {
    this.#devtools ??= await this.page.context().newCDPSession(this.page);
    await this.#devtools.send(command, parameters);
  }

  /** Plays moves in the game's notation, White first, by tapping or by dragging. */
  async play(moves: string, how: "tap" | "drag" = "tap") {
    for (const [i, move] of moves.split(" ").entries()) {
      const [way, take] = move.split("x");
      const points = way.split("-");
      if (how === "tap") await this.tap(...points);
      else
        await this.drag(points.length > 1 ? points[0] : ["white", "black"][i % 2], points.at(-1));
      if (take) await this.tap(take);
    }
  }

  /** Makes the first move that the page offers, until the game is over. */
  async playAimlessly() {
    const first = async (selector: string) => (await this.points(selector)).split(" ")[0];
    for (;;) {
      await this.page.locator(".game:not(.wait)").waitFor();
      if (await this.page.locator(".result").isVisible()) return;
      const [victim, stone] = [await first(".takeable"), await first(".movable")];
      if (victim || stone) await this.tap(victim || stone);
      if (!victim) await this.tap(await first(stone ? ".reachable" : ":not([data-stone])"));
    }
  }

  /** Solves the puzzle on show by its hints. */
  async followHints() {
    const [hint, solved] = [this.button("Hint"), this.button("Next puzzle")];
    for (;;) {
      await hint.and(this.page.locator("[aria-disabled=false]")).or(solved).waitFor();
      if (await solved.isVisible()) return;
      await this.press("Hint");
      await this.page.locator(".hint-ring").first().waitFor();
      const ringed = [
        await this.points(".hinted[data-stone]"),
        await this.points(".hinted:not([data-stone])"),
      ];
      const asked = await this.status.textContent();
      await this.tap(...ringed.filter(Boolean));
      await expect(this.status).not.toHaveText(asked);
    }
  }

  async expectMover(color: string) {
    await expect(this.page.locator("[data-chip][aria-current=true]")).toHaveAttribute(
      "data-chip",
      color,
    );
  }
}

/** Gives each test a player, and fails it if the page throws or breaks its security policy. */
export const test = base.extend<{ player: Player }, { morris: string }>({
  /** The path of the built command. */
  morris: [morrisCommand(), { scope: "worker" }],
  player: async ({ page, hasTouch }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    await use(new Player(page, hasTouch));
    expect(faults).toEqual([]);
  },
});
