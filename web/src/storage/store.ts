import { type Signal, signal } from "@preact/signals";
import type { StorageArea } from "./area";

export interface Format<Data> {
  key: string;
  version: number;
  /** In characters. */
  maxLength: number;
  empty: Data;
  /** Checks whatever was stored under this version. To throw is to refuse it. */
  valid: (data: Data) => boolean;
  /** For each earlier version, what converts its data to this version. It may throw too. */
  upgrades?: Record<number, (earlier: Data) => Data>;
}

/** Upgrades and checks data. It gives null, or throws, if that is damaged or of an unknown version. */
export function upToDate<Data>(format: Format<Data>, version: number, data: Data): Data | null {
  const upgraded = version === format.version ? data : format.upgrades?.[version]?.(data);
  return upgraded && format.valid(upgraded) ? upgraded : null;
}

/** A value kept as JSON, which follows other tabs. No failure loses what is already stored. */
export class Store<Data extends object> {
  readonly #area: StorageArea;
  readonly #format: Format<Data>;
  /** Null while storage holds something damaged or of another version. */
  readonly #stored: Signal<Data | null>;

  constructor(area: StorageArea, format: Format<Data>) {
    this.#area = area;
    this.#format = format;
    this.#stored = signal(this.#read());
    area.watch(format.key, () => this.#load());
  }

  get data(): Data {
    return this.#stored.value ?? this.#format.empty;
  }

  /** Whether storage holds something that cannot be read. The next change sets it aside. */
  get unreadable(): boolean {
    return this.#stored.value === null;
  }

  /** Changes the latest data, which another tab may have written. Reports whether it was stored. */
  update(change: (data: Data) => Data): boolean {
    const { key, version, maxLength } = this.#format;
    this.#load();
    if (this.unreadable && !this.#area.setAside(key)) return false;
    const text = JSON.stringify({ version, ...change(this.data) });
    const stored = text.length <= maxLength && this.#area.write(key, text);
    this.#load();
    return stored;
  }

  #load(): void {
    this.#stored.value = this.#read();
  }

  #read(): Data | null {
    const { key, maxLength, empty } = this.#format;
    const text = this.#area.read(key);
    if (text === null) return empty;
    try {
      const { version, ...data } = text.length > maxLength ? { version: 0 } : JSON.parse(text);
      return upToDate(this.#format, version, data);
    } catch {
      return null;
    }
  }
}
