/** What is needed of localStorage or sessionStorage. */
export type Backing = Pick<Storage, "getItem" | "setItem" | "removeItem">;

const prefix = "morris.";

/** A part of the browser's storage, which may be blocked or full. Neither stops a game. */
export class StorageArea {
  readonly #backing: () => Backing;
  readonly #events: EventTarget;

  /** Even reading `window.localStorage` can throw, so `backing` is called at each use. */
  constructor(backing: () => Backing, events: EventTarget) {
    this.#backing = backing;
    this.#events = events;
  }

  read(key: string): string | null {
    try {
      return this.#backing().getItem(prefix + key);
    } catch {
      return null;
    }
  }

  /** Stores a value, or removes it if it is null. Reports whether that worked. */
  write(key: string, value: string | null): boolean {
    try {
      if (value === null) this.#backing().removeItem(prefix + key);
      else this.#backing().setItem(prefix + key, value);
      return true;
    } catch {
      return false;
    }
  }

  /** Moves a value that cannot be read to `KEY.damaged`. If there is no room, it stays where it is. */
  setAside(key: string): boolean {
    const value = this.read(key);
    // Moving, unlike copying, needs almost no free space.
    if (this.write(key, null) && this.write(`${key}.damaged`, value)) return true;
    this.write(key, value);
    return false;
  }

  /** Calls back when another tab may have changed a key, also while this one was asleep. */
  watch(key: string, changed: () => void): void {
    this.#events.addEventListener("storage", (event) => {
      if ((event as StorageEvent).key === prefix + key) changed();
    });
    this.#events.addEventListener("pageshow", (event) => {
      if ((event as PageTransitionEvent).persisted) changed();
    });
  }
}
