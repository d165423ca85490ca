import type { StorageArea } from "../storage/area";
import { Store } from "../storage/store";

/** What a visit remembers beside its route, such as a file's comments. JSON must be able to hold it. */
export type VisitState = Record<string, unknown> & { scroll?: number; address?: string };

interface Stored {
  build: string;
  visits: [string, VisitState][];
}

/** Browsers keep no more entries in a tab's history. */
const maxVisits = 50;
/** In characters. */
const maxLength = 2_000_000;

/** The state of each visit in the history, by its id. It outlives a reload, but not the tab. */
export class VisitStore {
  readonly #store: Store<Stored>;
  readonly #build: string;
  /** In the order of their last use. */
  readonly #visits: Map<string, VisitState>;

  /** What another build of the page stored is dropped, so a state's form is free to change. */
  constructor(area: StorageArea, build: string) {
    this.#store = new Store<Stored>(area, {
      key: "visits",
      version: 1,
      maxLength,
      empty: { build, visits: [] },
      valid: ({ visits }) => visits.every(([, state]) => state instanceof Object),
    });
    const stored = this.#store.data;
    this.#build = build;
    this.#visits = new Map(stored.build === build ? stored.visits : []);
  }

  stateOf(id: string): VisitState {
    const state = this.#visits.get(id) ?? {};
    this.#visits.delete(id);
    this.#visits.set(id, state);
    for (const old of [...this.#visits.keys()].slice(0, -maxVisits)) this.#visits.delete(old);
    return state;
  }

  /** Stores as many of the latest visits as fit. */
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
