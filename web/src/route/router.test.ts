import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { blockedArea, FakeStorage } from "../../testing/storage";
import { realClock } from "../browser/clock";
import { historyOf } from "./browser";
import { addressOf } from "./route";
import { Router } from "./router";
import { VisitStore } from "./visits";

const link = "#game=1-9f50-me-u-1a2b3c";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A browser's tab. Like a real one it moves through its history a moment after it is asked. */
class Tab {
  entries = [{ hash: "elsewhere", state: null }];
  index = 0;
  writes = [];
  scrolled = 0;
  home = "start";
  area = new FakeStorage().tab();
  framed = false;

  /** Comes to an address from another site. */
  constructor(hash, changes = {}) {
    Object.assign(this, changes);
    this.#add({ hash, state: null });
    this.load();
  }

  load(build = "1") {
    const tab = this;
    const write = (state, url) => {
      this.writes.push(performance.now());
      expect(url).toMatch(/^\/sub\/\?a=1($|#)/);
      return { state, hash: url.slice("/sub/?a=1".length) };
    };
    this.window = Object.assign(new EventTarget(), {
      location: {
        pathname: "/sub/",
        search: "?a=1",
        get hash() {
          return tab.address;
        },
      },
      history: {
        get state() {
          return tab.entries[tab.index].state;
        },
        pushState: (state, _, url) => this.#add(write(state, url)),
        replaceState: (state, _, url) => this.entries.splice(this.index, 1, write(state, url)),
        go: (steps) => setTimeout(() => this.move(steps)),
      },
    });
    this.window.top = this.framed ? null : this.window;
    this.router = new Router({
      history: historyOf(this.window, realClock),
      visits: new VisitStore(this.area, build),
      home: () => ({ screen: this.home }),
      scrolled: () => this.scrolled,
    });
  }

  reload(build) {
    // A browser asks for the address that it had when the reload began.
    const entry = this.entries[this.index];
    this.window.dispatchEvent(new Event("pagehide"));
    this.router.save(true);
    this.entries[this.index] = entry;
    this.load(build);
  }

  move(steps) {
    this.index += steps;
    if (this.index > 0) this.window.dispatchEvent(new Event("popstate"));
  }

  type(hash) {
    this.#add({ hash, state: null });
    this.move(0);
  }

  get address() {
    return this.entries[this.index].hash;
  }

  get shown() {
    return addressOf(this.router.visit.route);
  }

  get trail() {
    return this.entries.slice(1).map(({ hash }) => hash);
  }

  #add(entry) {
    this.entries.splice(++this.index, Infinity, entry);
  }
}

test("the bare address stays bare, and Back comes to the screen that it showed", () => {
  const tab = new Tab("");
  expect([tab.shown, tab.trail]).toEqual(["#start", [""]]);
  tab.home = "play";
  tab.router.go({ screen: "play" });
  tab.move(-1);
  expect([tab.shown, tab.trail]).toEqual(["#start", ["#start", "#play"]]);
  tab.move(1);
  expect(tab.shown).toBe("#play");
});

test("arriving in the middle puts the screens above into the history, once", () => {
  const tab = new Tab("#lesson=mills");
  tab.reload();
  expect([tab.shown, tab.trail]).toEqual(["#lesson=mills", ["", "#lessons", "#lesson=mills"]]);
  tab.move(-2);
  expect(tab.shown).toBe("#start");
});

test("an address that names nothing leads home", () => {
  const tab = new Tab("#nonsense", { home: "play" });
  expect([tab.shown, tab.trail]).toEqual(["#play", [""]]);
});

test("an address that is typed in is one more screen", () => {
  const tab = new Tab("#play");
  tab.type(link);
  const { id } = tab.router.visit;
  tab.move(-1);
  tab.move(1);
  expect([tab.shown, tab.router.visit.id, tab.trail]).toEqual([link, id, ["#play", link]]);
});

test("a double tap goes forward one screen, and back one", () => {
  const tab = new Tab("#play");
  for (const _ of [1, 2]) tab.router.go({ screen: "games" });
  for (const _ of [1, 2]) tab.router.back();
  vi.runAllTimers();
  expect([tab.shown, tab.trail]).toEqual(["#play", ["#play", "#games"]]);
});

test("amending keeps the visit, and replacing begins another in its place", () => {
  const tab = new Tab("#lesson=mills");
  tab.router.visit.state.work = 1;
  tab.router.amend({ screen: "lesson", id: "mills", task: 2 });
  expect([tab.address, tab.router.visit.state.work]).toEqual(["#lesson=mills&task=2", 1]);
  tab.router.replace({ screen: "lesson", id: "flying" });
  expect([tab.trail, tab.router.visit.state]).toEqual([["", "#lessons", "#lesson=flying"], {}]);
});

test("a screen that is being left can no longer change the address", () => {
  const tab = new Tab(`${link}&review`);
  const late = () => tab.router.amend({ screen: "review", link, move: 3 });
  tab.router.back();
  late();
  vi.runAllTimers();
  late();
  expect([tab.shown, tab.trail]).toEqual(["#start", ["", `${link}&review`]]);
});

test("going back with a route shows it in place of the screen before", () => {
  const tab = new Tab(`${link}&setup`);
  tab.router.back({ screen: "analysis", link: "#game=new" });
  vi.runAllTimers();
  expect([tab.index, tab.shown, tab.address]).toEqual([3, "#game=new&analysis", tab.shown]);
});

test("going back with a route replaces no screen of another kind", () => {
  const tab = new Tab("#play");
  tab.type(`${link}&setup`);
  tab.router.back({ screen: "analysis", link });
  vi.runAllTimers();
  expect(tab.trail).toEqual(["#play", `${link}&analysis`]);
});

test("changing tabs, from however deep, leaves only Home behind", () => {
  const tab = new Tab("");
  for (let round = 0; round < 3; round++) {
    for (const screen of ["people", "progress", "lessons"]) {
      tab.router.switchTab(screen);
      vi.runAllTimers();
      expect([tab.shown, tab.trail]).toEqual([`#${screen}`, ["#start", `#${screen}`]]);
    }
    tab.router.go({ screen: "puzzles" });
    tab.router.go({ screen: "puzzle", id: "today" });
    tab.reload();
  }
  tab.router.switchTab("start");
  vi.runAllTimers();
  expect([tab.shown, tab.index]).toEqual(["#start", 1]);
});

test("Home is shown above a game that the player came in at, and only once", () => {
  const tab = new Tab("#lesson=mills", { home: "play" });
  for (const _ of [1, 2]) {
    tab.router.switchTab("start");
    vi.runAllTimers();
    expect([tab.shown, tab.trail.slice(0, tab.index)]).toEqual(["#start", ["", "#start"]]);
    tab.router.go({ screen: "play" });
  }
});

test("of two tabs pressed before the history has moved, the second shows", () => {
  const tab = new Tab("#lesson=mills");
  tab.router.switchTab("start");
  tab.router.switchTab("people");
  vi.runAllTimers();
  expect([tab.shown, tab.trail]).toEqual(["#people", ["", "#people"]]);
});

test("a change of tab goes back no further than a browser remembers, or an address that was typed", () => {
  const tab = new Tab("");
  for (let i = 0; i < 70; i++) tab.router.go({ screen: "lesson", id: `${i}` });
  tab.router.switchTab("people");
  vi.runAllTimers();
  expect([tab.shown, tab.index > 70 - 50]).toEqual(["#people", true]);
  tab.type("#puzzles");
  tab.router.switchTab("progress");
  expect(tab.trail.slice(-3)).toEqual(["#people", "#puzzles", "#progress"]);
});

test("a visit's state and scrolling outlive Back and a reload, but not an update", () => {
  const tab = new Tab("#games");
  tab.scrolled = 700;
  tab.router.go({ screen: "record", link }, { sheet: "tags" });
  tab.scrolled = 0;
  tab.reload();
  expect(tab.router.visit.state).toEqual({ sheet: "tags", scroll: 0 });
  tab.move(-1);
  expect(tab.router.visit.state).toEqual({ scroll: 700 });
  tab.reload("2");
  expect([tab.shown, tab.router.visit.state]).toEqual(["#games", {}]);
});

test("a reload during a burst of changes shows the last of them", () => {
  const tab = new Tab(link);
  for (let move = 1; move <= 50; move++) tab.router.amend({ screen: "record", link, move });
  tab.reload();
  expect([tab.shown, tab.address]).toEqual([`${link}&move=50`, `${link}&move=50`]);
});

test("one visit too large to store does not cost the others their state", () => {
  const tab = new Tab("#games");
  tab.scrolled = 700;
  tab.router.go({ screen: "open" }, { text: "x".repeat(3_000_000) });
  tab.reload();
  expect(tab.router.visit.state).toEqual({});
  tab.move(-1);
  expect(tab.router.visit.state).toEqual({ scroll: 700 });
});

test("without storage, only a reload forgets a visit's state", () => {
  const tab = new Tab("#games", { area: blockedArea() });
  tab.router.go({ screen: "open" }, { text: "d6" });
  tab.move(-1);
  tab.move(1);
  expect(tab.router.visit.state.text).toBe("d6");
  tab.reload();
  expect([tab.shown, tab.router.visit.state]).toEqual(["#open", {}]);
});

test("a slider stays within Safari's limit, and the address ends up right", () => {
  const tab = new Tab(`${link}&review`);
  for (let move = 1; move <= 3000; move++) {
    tab.router.amend({ screen: "review", link, move });
    vi.advanceTimersByTime(20);
  }
  const inHalfAMinute = (from) => tab.writes.filter((at) => at >= from && at < from + 30_000);
  expect(Math.max(...tab.writes.map((from) => inHalfAMinute(from).length))).toBeLessThan(90);
  tab.router.amend({ screen: "review", link, move: 1 });
  tab.router.go({ screen: "play" });
  expect(tab.trail).toEqual(["", `${link}&review&move=1`, "#play"]);
});

test("an address that still waits to be written never lands on another screen", () => {
  const tab = new Tab(`${link}&review`);
  for (let move = 1; move <= 100; move++) tab.router.amend({ screen: "review", link, move });
  tab.move(-1);
  vi.runAllTimers();
  expect([tab.shown, tab.address]).toEqual(["#start", ""]);
});

test("a frame adds nothing to the history of the page around it", () => {
  const tab = new Tab("#lesson=mills", { framed: true });
  tab.router.back();
  tab.router.go({ screen: "lesson", id: "flying" });
  expect(tab.trail).toEqual(["#lesson=flying"]);
  tab.router.back();
  expect([tab.shown, tab.trail]).toEqual(["#lessons", ["#lessons"]]);
});
