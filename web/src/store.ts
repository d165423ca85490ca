import { type Signal, signal } from "@preact/signals";
import { read, setAside, watch, write } from "./storage";

const version = 1;
/** In characters: over 8,000 games. */
const maxLength = 2_000_000;

/** What a player builds up over time, as JSON in storage. No failure loses what is already there. */
export class Store<Data extends object> {
  readonly data: Signal<Data>;
  /** Whether storage holds something damaged or of another version. The next change sets it aside. */
  readonly unreadable = signal(false);
  readonly #key: string;
  readonly #empty: Data;
  readonly #valid: (data: Data) => boolean;

  /** `valid` is given whatever was stored, and may throw on it. */
  constructor(key: string, empty: Data, valid: (data: Data) => boolean) {
    this.#key = key;
    this.#empty = empty;
    this.#valid = valid;
    this.data = signal(empty);
    this.#load();
    watch(key, () => this.#load());
  }

  /** Changes the latest data, which another tab may have written. Reports whether it was stored. */
  update(change: (data: Data) => Data): boolean {
    this.#load();
    if (this.unreadable.value && !setAside(this.#key)) return false;
    const text = JSON.stringify({ version, ...change(this.data.value) });
    const stored = text.length <= maxLength && write(this.#key, text);
    this.#load();
    return stored;
  }

  #load(): void {
    const text = read(this.#key);
    const data = text === null ? this.#empty : this.#parse(text);
    this.unreadable.value = data === null;
    this.data.value = data ?? this.#empty;
  }

  #parse(text: string): Data | null {
    try {
      const data: Data & { version: unknown } = text.length > maxLength ? {} : JSON.parse(text);
      return data.version === version && this.#valid(data) ? data : null;
    } catch {
      return null;
    }
  }
}
