// For tests: a browser's storage in memory, which several tabs can share.
import { type Backing, StorageArea } from "../src/storage/area";
import type { Database } from "../src/storage/database";

export class FakeStorage implements Backing {
  readonly items = new Map<string, string>();
  /** In characters, of keys and values together. */
  quota = Number.POSITIVE_INFINITY;
  readonly #tabs = new EventTarget();

  getItem(key: string): string | null {
    return this.items.get(key) ?? null;
  }

  setItem(key: string, value: string): void {
    const after = new Map(this.items).set(key, value);
    if ([...after].flat().join("").length > this.quota) throw new Error("QuotaExceededError");
    this.items.set(key, value);
  }

  removeItem(key: string): void {
    this.items.delete(key);
  }

  tab(): StorageArea {
    return new StorageArea(() => this, this.#tabs);
  }

  /** Tells every tab that a key has changed, as a browser does a moment later. */
  announce(key: string): void {
    this.#tabs.dispatchEvent(Object.assign(new Event("storage"), { key }));
  }
}

export function blockedArea(): StorageArea {
  const refuse = () => {
    throw new Error("SecurityError");
  };
  return new StorageArea(refuse, new EventTarget());
}

export class FakeDatabase implements Database {
  readonly items = new Map<string, unknown>();
  full = false;

  async get(key: string): Promise<unknown> {
    return this.items.get(key);
  }

  async all(): Promise<unknown[]> {
    return [...this.items.values()];
  }

  async put(entries: [string, unknown][]): Promise<void> {
    if (this.full) throw new Error("QuotaExceededError");
    for (const [key, value] of entries) this.items.set(key, structuredClone(value));
  }

  async persist(): Promise<boolean> {
    return true;
  }
}
