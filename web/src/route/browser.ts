import type { Clock } from "../browser/clock";
import { type Entry, type History, OwnHistory } from "./history";

/**
 * Safari throws at more than 100 changes of the history in 30 s, which a slider easily makes. So
 * after a burst the address is changed only every so often, and always ends up right.
 */
const burst = 30;
const everyMillis = 600;

class BrowserHistory implements History {
  readonly #browser: Window;
  readonly #clock: Clock;
  /** The time at which a whole burst is allowed again. */
  #fullBurstAt = 0;
  #waiting: { entry: Entry; cancel: () => void } | undefined;

  constructor(browser: Window, clock: Clock) {
    this.#browser = browser;
    this.#clock = clock;
    browser.addEventListener("popstate", () => this.#cancel());
    browser.addEventListener("pagehide", () => this.#flush());
  }

  read(): Entry {
    const { history, location } = this.#browser;
    const { mark = "", depth } = history.state ?? {};
    return this.#waiting?.entry ?? { address: location.hash, id: mark, depth };
  }

  push(entry: Entry): void {
    this.#flush();
    this.#write("pushState", entry);
  }

  replace(entry: Entry): void {
    this.#cancel();
    const wait = this.#fullBurstAt - burst * everyMillis - this.#clock.now();
    if (wait > 0) this.#waiting = { entry, cancel: this.#clock.after(wait, () => this.#flush()) };
    else this.#write("replaceState", entry);
  }

  back(steps: number): void {
    this.#flush();
    this.#browser.history.go(-steps);
  }

  listen(moved: () => void): void {
    this.#browser.addEventListener("popstate", moved);
  }

  #cancel(): void {
    this.#waiting?.cancel();
    this.#waiting = undefined;
  }

  #flush(): void {
    const entry = this.#waiting?.entry;
    this.#cancel();
    if (entry) this.#write("replaceState", entry);
  }

  #write(how: "pushState" | "replaceState", { address, id, depth }: Entry): void {
    const { history, location } = this.#browser;
    this.#fullBurstAt = Math.max(this.#fullBurstAt, this.#clock.now()) + everyMillis;
    history[how]({ mark: id, depth }, "", location.pathname + location.search + address);
  }
}

/** A frame shares its history with the page around it, so it keeps its own and only shows the address. */
export function historyOf(browser: Window, clock: Clock): History {
  const real = new BrowserHistory(browser, clock);
  if (browser === browser.top) return real;
  const own = new OwnHistory(real.read().address, (address) => real.replace({ address, id: "" }));
  real.listen(() => own.enter(real.read().address));
  return own;
}
