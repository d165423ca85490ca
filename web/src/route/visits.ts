import type { StorageArea } from "../storage/area";
import { Store } from "../storage/store";

/** What a screen remembers of one visit, beside its route: values that JSON can hold, by name. */
export type Notes = Record<string, unknown>;

interface Stored {
  build: string;
  visits: [string, Notes][];
}

/** Browsers keep no more entries than this. */
const mostVisits = 50;
/** In characters. */
const maxLength = 2_000_000;

/** The notes of each visit in the history, by its mark. They outlive a reload, but not the tab. */
export class Memory {
  readonly #store: Store<Stored>;
  readonly #build: string;
  /** The latest last. */
  readonly #visits: Map<string, Notes>;

  /** Notes that another build of the page wrote are dropped, so their form is no promise. */
  constructor(area: StorageArea, build: string) {
    this.#store = new Store<Stored>(area, {
      key: "visits",
      version: 1,
      maxLength,
      empty: { build, visits: [] },
      valid: ({ visits }) => visits.every(([, notes]) => notes instanceof Object),
    });
    const stored = this.#store.data;
    this.#build = build;
    this.#visits = new Map(stored.build === build ? stored.visits : []);
  }

  of(mark: string): Notes {
    const notes = this.#visits.get(mark) ?? {};
    this.#visits.delete(mark);
    this.#visits.set(mark, notes);
    for (const old of [...this.#visits.keys()].slice(0, -mostVisits)) this.#visits.delete(old);
    return notes;
  }

  /** Stores as many visits as fit, from the latest. */
  save(): void {
    let room = maxLength / 2;
    const visits = [...this.#visits].reverse().filter((visit) => {
      const { length } = JSON.stringify(visit);
      if (length > room) return false;
      room -= length;
      return true;
    });
    this.#store.update(() => ({ build: this.#build, visits: visits.reverse() }));
  }
}
