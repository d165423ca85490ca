/** A place in the history: an address, and the id of the visit to it. */
export interface Entry {
  address: string;
  id: string;
  /** How many entries back a change of tab goes: to the latest Home, or to where the player came in. */
  depth?: number;
}

/** What the router needs of a history. */
export interface History {
  /** The present entry. Its id is "" if the player has just brought the address from elsewhere. */
  read(): Entry;
  push(entry: Entry): void;
  replace(entry: Entry): void;
  /** Goes back so many entries, which may take a moment. */
  back(steps: number): void;
  /** Calls back after every move to another entry that was not a push. */
  listen(moved: () => void): void;
}

/** A history of the page's own, for where it must not change the browser's. */
export class OwnHistory implements History {
  #entry: Entry;
  readonly #earlier: Entry[] = [];
  readonly #show: (address: string) => void;
  #moved = () => {};

  /** `show` is called whenever the address changes. */
  constructor(address: string, show: (address: string) => void) {
    this.#entry = { address, id: "" };
    this.#show = show;
  }

  read(): Entry {
    return this.#entry;
  }

  push(entry: Entry): void {
    this.#earlier.push(this.#entry);
    this.replace(entry);
  }

  replace(entry: Entry): void {
    this.#entry = entry;
    this.#show(entry.address);
  }

  back(steps: number): void {
    this.replace(this.#earlier.splice(-steps)[0] ?? this.#entry);
    this.#moved();
  }

  /** Follows an address that came from outside. */
  enter(address: string): void {
    this.push({ address, id: "" });
    this.#moved();
  }

  listen(moved: () => void): void {
    this.#moved = moved;
  }
}
