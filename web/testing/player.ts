/**
 * Tests of the screens, without a browser. A player uses the real page and the real Go programs, on
 * a device whose storage, time, workers and site belong to the test.
 *
 * Every action waits until the page is idle, so a plain `expect` can follow it. Time passes only in
 * `wait` and `until`. Nothing is laid out, so gestures and looks are tested in e2e.
 */
import { type ByRoleOptions, fireEvent, within } from "@testing-library/dom";
import { test as base, expect, vi } from "vitest";
import { language } from "../src/messages";
import { Device } from "./device";
import { type SavedGame, save, translate } from "./fixtures";
import { idle } from "./idle";
import { Tab } from "./tab";

export { fixture, positions, released, save } from "./fixtures";
export { expect };

/** The most time that `until` lets pass. */
const longestWait = 15_000;

/** An element's text, with its spaces as a reader sees them. */
export const textOf = (element: Element | null) => element?.textContent.replace(/\s+/g, " ").trim();

/** Tests name the page's controls in English, whatever its language. */
export class Player extends Tab {
  /** Goes through the start screen. */
  async begin(...choices: string[]) {
    await this.goto();
    await this.choose(...choices);
    await this.press("Play");
  }

  /** Opens the page on a saved game. */
  async open(game: SavedGame | string) {
    this.close();
    this.device.store("game", typeof game === "string" ? game : save(game));
    await this.goto();
  }

  /** Opens the page on a game that is over, which the bare address does not lead to. */
  async openFinished(game: SavedGame | string) {
    await this.open(game);
    await this.press("Your last game");
  }

  /** Lets time pass. */
  wait(millis: number) {
    return this.device.time.pass(millis);
  }

  /** Lets time pass, timer by timer, until the expectations in `check` hold. */
  async until(check: () => unknown) {
    const { time } = this.device;
    for (const end = time.now + longestWait; ; ) {
      try {
        return check();
      } catch (error) {
        if (!(await time.runNext(end))) throw error;
      }
    }
  }

  /** Waits for the computer's move, and for any capture that goes with it. */
  computerMoves() {
    return this.until(() => expect(this.one(".game.wait")).toBeNull());
  }

  get(role: string, name?: string | RegExp, options: ByRoleOptions = {}) {
    return within(this.root).getByRole(role, { name: this.#say(name), ...options });
  }

  /** Like `get`, but it gives null if there is none. */
  find(role: string, name?: string | RegExp) {
    return within(this.root).queryByRole(role, { name: this.#say(name) });
  }

  one(selector: string) {
    return this.root.querySelector(selector);
  }

  all(selector: string) {
    return [...this.root.querySelectorAll(selector)];
  }

  /** The text of the first element that matches, or of the whole page. */
  text(selector?: string) {
    return textOf(selector ? this.one(selector) : this.root);
  }

  texts(selector: string) {
    return this.all(selector).map(textOf);
  }

  get status() {
    return this.text("[role=status]");
  }

  get heading() {
    return this.text("h1");
  }

  get toast() {
    return this.text("[role=alert]");
  }

  /** The points that match a selector, in alphabetical order. */
  points(selector: string) {
    const names = this.all(`[data-point]${selector}`).map((point) => point.dataset.point);
    return names.sort().join(" ");
  }

  /** White's points and Black's. */
  get stones() {
    return [this.points("[data-stone=white]"), this.points("[data-stone=black]")];
  }

  isDisabled(button: string) {
    return this.get("button", button).matches(":disabled, [aria-disabled=true]");
  }

  async click(element: Element) {
    element.click();
    await idle();
  }

  async press(...buttons: string[]) {
    for (const name of buttons) {
      expect(this.isDisabled(name), `${name} is disabled`).toBe(false);
      await this.click(this.get("button", name));
    }
  }

  menu(item: string) {
    return this.press("Menu", item);
  }

  async choose(...options: string[]) {
    for (const name of options) await this.click(this.get("radio", name));
  }

  /** Presses the row of a list that has a text. */
  async chooseRow(text: string) {
    const row = this.all("li").find((it) => textOf(it).includes(this.#say(text)));
    expect(row, `the row "${text}"`).toBeDefined();
    await this.click(row.querySelector("button"));
  }

  /** Chooses an opponent on the ladder, and comes back to the start screen. */
  async chooseLevel(opponent: string) {
    await this.press("More levels");
    await this.choose(opponent);
    await this.press("Back");
  }

  /** Flips the switch whose label begins with a text. */
  toggle(label: string) {
    return this.click(this.get("checkbox", new RegExp(`^${label}`)));
  }

  async select(list: string, option: string) {
    const element = this.get("combobox", list);
    const { value } = within(element).getByRole("option", { name: option });
    fireEvent.input(element, { target: { value } });
    fireEvent.change(element);
    await idle();
  }

  async fill(field: string | RegExp, value: string) {
    fireEvent.input(this.get("textbox", field), { target: { value } });
    await idle();
  }

  /** Hands a file to the screen's file button. */
  async upload(content: string | Uint8Array) {
    const files = [new File([content], "games.txt")];
    fireEvent.change(this.one("input[type=file]"), { target: { files } });
    await idle();
  }

  async key(key: string, target: Element = document.body) {
    fireEvent.keyDown(target, { key });
    await idle();
  }

  /** The text that the Share panel offers in one of its forms. */
  async shared(form: string) {
    await this.choose(form);
    return this.get("textbox", form).value;
  }

  async tap(...points: string[]) {
    for (const point of points) await this.click(this.one(`[data-point=${point}]`));
  }

  /** Taps a point that is free, wherever the computer has played. */
  tapEmpty() {
    return this.tap(this.points(":not([data-stone])").split(" ")[0]);
  }

  /** Plays moves that are written in the game's notation. */
  play(moves: string) {
    return this.tap(...moves.split(/[ x-]/));
  }

  #say(name?: string | RegExp) {
    return typeof name === "string" && language() !== "en" ? translate(name, language()) : name;
  }
}

/** Gives each test a device and a player on it, and fails it if the page reports an error. */
export const test = base.extend<{ device: Device; player: Player; newTab: () => Player }>({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
  device: async ({}, use) => {
    const errors: unknown[] = [];
    globalThis.reportError = (error) => errors.push(error);
    vi.spyOn(console, "warn").mockImplementation(() => {});
    vi.useFakeTimers({ toFake: ["Date"], now: new Date(2027, 0, 15, 12) });
    seedChance();
    await use(await Device.start());
    vi.useRealTimers();
    document.body.replaceChildren();
    expect(errors).toEqual([]);
  },
  newTab: async ({ device }, use) => {
    const tabs: Player[] = [];
    await use(() => tabs[tabs.push(new Player(device)) - 1]);
    for (const tab of tabs) tab.close();
    await idle();
  },
  player: ({ newTab }, use) => use(newTab()),
});

/** Has the page, and so the computer, make the same choices in every run. */
function seedChance() {
  let seed = 20_270_115;
  vi.spyOn(Math, "random").mockImplementation(() => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed / 0x7fffffff;
  });
}
