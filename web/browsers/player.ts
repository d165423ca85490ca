import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import type { Driver, Spot } from "./driver";
import { startFirefox } from "./firefox";
import { startWebKit } from "./webkit";

/** A player with a mouse, in any browser. Each action waits for what it acts on. */
export class Player {
  constructor(private readonly driver: Driver) {}

  /** Goes through the start screen. */
  async begin(...choices: string[]): Promise<void> {
    await this.driver.open(`${process.env.MORRIS_URL}#start`);
    for (const name of [...choices, "Play"]) await this.click(name);
    await this.#spot("a1");
  }

  /** Clicks a point, or the control of that name. */
  async click(name: string): Promise<void> {
    const spot = await this.#spot(name);
    await this.driver.stroke(spot, spot);
  }

  /** Plays a move in the game's notation. A slide is dragged. */
  async play(move: string): Promise<void> {
    const [way = "", take] = move.split("x");
    const [from = "", to = from] = way.split("-");
    if (from === to) await this.click(to);
    else await this.driver.stroke(await this.#spot(from), await this.#spot(to));
    await poll(() => this.stones()).toContain(to);
    if (!take) return;
    await this.click(take);
    await poll(() => this.stones()).not.toContain(take);
  }

  /** The points that have a stone, or one of that colour, in alphabetical order. */
  stones(color?: "white" | "black"): Promise<string[]> {
    return this.driver.run(
      (selector) =>
        Array.from(
          document.querySelectorAll(selector),
          (it) => it.getAttribute("data-point") ?? "",
        ).sort(),
      `[data-point][data-stone${color ? `=${color}` : ""}]`,
    );
  }

  status(): Promise<string> {
    return this.driver.run((it) => document.querySelector(it)?.textContent ?? "", "[role=status]");
  }

  async #spot(name: string): Promise<Spot> {
    let spot = { x: 0, y: 0 };
    await poll(async () => {
      const found = await this.driver.run(middleOf, name);
      spot = found ?? spot;
      return found ? [name] : [];
    }).toContain(name);
    return spot;
  }
}

/** Looks at the page again and again, until it is as expected. */
export const poll = <Value>(look: () => Promise<Value>) => expect.poll(look, { intervals: [50] });

/** Runs in the page. */
function middleOf(name: string): Spot | null {
  const box = Array.from(document.querySelectorAll<HTMLElement>("button, label"))
    // The start screen that comes in the HTML may be hidden until it is replaced.
    .filter((it) => it.checkVisibility({ visibilityProperty: true }))
    .find(
      (it) => (it.dataset.point ?? it.getAttribute("aria-label") ?? it.textContent.trim()) === name,
    )
    ?.getBoundingClientRect();
  if (!box) return null;
  return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

/** Gives each test a player, and keeps a picture of a failure. A project's tests share one browser. */
export const test = base.extend<{ player: Player }, { driver: Driver }>({
  driver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, { project }) => {
      const driver = await (project.name === "firefox" ? startFirefox() : startWebKit());
      await use(driver);
      await driver.quit();
    },
    { scope: "worker" },
  ],
  player: async ({ driver }, use, info) => {
    await use(new Player(driver));
    if (info.status !== info.expectedStatus)
      writeFileSync(info.outputPath("failure.png"), await driver.picture(), "base64");
    await driver.open("about:blank");
  },
});
