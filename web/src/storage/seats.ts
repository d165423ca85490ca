import type { Area } from "./area";
import { Store } from "./store";

interface Kept {
  /** What the player last called themselves. */
  name: string;
  /** Each secret under the id of its first game, the latest last. */
  secrets: [game: string, secret: string][];
}

/** Far more than anyone begins in the 90 days that a server keeps a game. */
const most = 5000;

/** A rematch is named for the first game, and has its secrets. */
const firstOf = (game: string) => game.replace(/-.*/, "");

/** The secrets of this device's seats in live games. They are in no link, and no export. */
export class Seats {
  readonly #store: Store<Kept>;
  /** Secrets that storage refused. They hold until the page is closed. */
  readonly #unsaved = new Map<string, string>();

  constructor(area: Area) {
    this.#store = new Store<Kept>(area, {
      key: "seats",
      version: 1,
      maxLength: 200 * most,
      empty: { name: "", secrets: [] },
      valid: ({ name, secrets }) =>
        typeof name === "string" && secrets.every(([, secret]) => typeof secret === "string"),
    });
  }

  get name(): string {
    return this.#store.data.name;
  }

  secretOf(game: string): string | undefined {
    const first = firstOf(game);
    return this.#unsaved.get(first) ?? this.#store.data.secrets.find(([id]) => id === first)?.[1];
  }

  /** Whether a reload would lose the seat in a game. */
  isUnsaved(game: string): boolean {
    return this.#unsaved.has(firstOf(game));
  }

  keep(game: string, secret: string, name = this.name): void {
    const first = firstOf(game);
    const stored = this.#store.update(({ secrets }) => ({
      name,
      secrets: [...secrets.filter(([id]) => id !== first).slice(1 - most), [first, secret]],
    }));
    if (!stored) this.#unsaved.set(first, secret);
  }
}
