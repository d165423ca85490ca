import { type Entry, type History, OwnHistory } from "./history";

/**
 * Safari throws at more than 100 changes of the history in 30 s, which a slider easily makes. So
 * after a burst the address is changed only every so often, and always ends up right.
 */
const burst = 30;
const everyMillis = 600;

type Browser = Pick<Window, "history" | "location" | "addEventListener">;

export class BrowserHistory implements History {
  readonly #browser: Browser;
  /** The time at which a whole burst is allowed again. */
  #restedAt = 0;
  #waiting: { entry: Entry; timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(browser: Browser) {
    this.#browser = browser;
    browser.addEventListener("popstate", () => this.#cancel());
    browser.addEventListener("pagehide", () => this.#flush());
  }

  read(): Entry {
    const { history, location } = this.#browser;
    return this.#waiting?.entry ?? { address: location.hash, mark: history.state?.mark ?? "" };
  }

  push(entry: Entry): void {
    this.#flush();
    this.#write("pushState", entry);
  }

  replace(entry: Entry): void {
    this.#cancel();
    const wait = this.#restedAt - burst * everyMillis - performance.now();
    if (wait > 0) this.#waiting = { entry, timer: setTimeout(() => this.#flush(), wait) };
    else this.#write("replaceState", entry);
  }

  back(): void {
    this.#flush();
    this.#browser.history.back();
  }

  listen(moved: () => void): void {
    this.#browser.addEventListener("popstate", moved);
  }

  #cancel(): void {
    clearTimeout(this.#waiting?.timer);
    this.#waiting = undefined;
  }

  #flush(): void {
    const entry = this.#waiting?.entry;
    this.#cancel();
    if (entry) this.#write("replaceState", entry);
  }

  #write(how: "pushState" | "replaceState", { address, mark }: Entry): void {
    const { history, location } = this.#browser;
    this.#restedAt = Math.max(this.#restedAt, performance.now()) + everyMillis;
    history[how]({ mark }, "", location.pathname + location.search + address);
  }
}

/** A frame shares its history with the page around it, so it keeps its own and only shows the address. */
export function historyOf(browser: Window): History {
  const real = new BrowserHistory(browser);
  if (browser === browser.top) return real;
  const own = new OwnHistory(real.read().address, (address) => real.replace({ address, mark: "" }));
  real.listen(() => own.enter(real.read().address));
  return own;
}
