import { computed, signal } from "@preact/signals";
import { uniqueName } from "../browser/names";
import type { StorageArea } from "./area";
import type { Database } from "./database";
import { isLibraryGame, type LibraryGame } from "./library-game";
import { forgetPastGames, pastGames } from "./library-v1";

/** Each value in the database is `{version, game}`, under the game's id. */
const version = 2;

/** A tab writes a random value to this key of localStorage to tell the others of a change. */
const changeKey = "library";

/** Why the list may lack games: the browser refuses to read them, or some are damaged or of another version. */
type Fault = "blocked" | "unreadable" | null;

/**
 * My games: every game of this device, by its id. None is ever removed: deleting only marks a game.
 * A stored value that cannot be read is left alone.
 */
export class Library {
  readonly #database: Database;
  readonly #area: StorageArea;
  readonly #onRefused: () => void;
  readonly #all = signal<Map<string, LibraryGame> | null>(null);
  readonly #sorted = computed(
    () => this.#all.value && [...this.#all.value.values()].sort(newestFirst),
  );
  readonly #fault = signal<Fault>(null);
  /** Games on their way to the database. Those that it refuses stay, for the next try. */
  readonly #unsaved = new Map<string, LibraryGame>();
  #queue: Promise<unknown> = Promise.resolve();
  #refusing = false;
  #pastUnreadable = false;
  #loading: Promise<void> | undefined;
  #persistence: Promise<boolean> | undefined;

  /** `onRefused` is called when the database begins to refuse changes. */
  constructor(database: Database, area: StorageArea, onRefused: () => void) {
    this.#database = database;
    this.#area = area;
    this.#onRefused = onRefused;
    area.watch(changeKey, () => this.#loading && this.#enqueue(() => this.#read()));
    void this.#enqueue(() => this.#upgrade());
  }

  /** Every game, deleted ones too, newest first. It is null until `load` has them. */
  get games(): LibraryGame[] | null {
    return this.#sorted.value;
  }

  get fault(): Fault {
    return this.#fault.value;
  }

  /** Reads the whole list, and keeps it current from then on. If that failed, it tries again. */
  load(): Promise<void> {
    if (this.#fault.peek() === "blocked") this.#loading = undefined;
    this.#loading ??= this.#enqueue(() => this.#read());
    return this.#loading;
  }

  /** Adds or replaces games. The list has them at once; the promise says whether storage does. */
  put(games: LibraryGame[]): Promise<boolean> {
    this.#stage(games);
    return this.#enqueue(() => this.#write());
  }

  /** Changes one game, unless `edit` returns nothing. The promise says whether storage has it. */
  update(id: string, edit: (game?: LibraryGame) => LibraryGame | undefined): Promise<boolean> {
    return this.#enqueue(async () => {
      const stored = await this.#database.get(id).catch(() => undefined);
      const game = edit(this.#unsaved.get(id) ?? gameIn(stored));
      if (game) this.#stage([game]);
      return this.#write();
    });
  }

  /** Asks the browser to keep the games for good. Firefox asks the player, so never call it in a game. */
  persist(): Promise<boolean> {
    this.#persistence ??= this.#database.persist().catch(() => false);
    return this.#persistence;
  }

  #enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(task);
    this.#queue = Promise.allSettled([done]);
    return done;
  }

  #stage(games: LibraryGame[]): void {
    for (const game of games) this.#unsaved.set(game.id, game);
    const all = this.#all.peek();
    if (all) this.#all.value = new Map([...all, ...this.#unsaved]);
  }

  async #read(): Promise<void> {
    const stored = await this.#database.all().catch(() => null);
    const known = this.#sorted.peek() ?? [];
    const games = stored?.flatMap((value) => gameIn(value) ?? []) ?? known;
    const incomplete = this.#pastUnreadable || games.length < (stored?.length ?? 0);
    this.#fault.value = !stored ? "blocked" : incomplete ? "unreadable" : null;
    this.#all.value = new Map([...games.map((game) => [game.id, game] as const), ...this.#unsaved]);
  }

  async #write(): Promise<boolean> {
    const batch = [...this.#unsaved];
    if (batch.length === 0) return true;
    try {
      await this.#database.put(batch.map(([id, game]) => [id, { version, game }]));
    } catch {
      if (!this.#refusing) this.#onRefused();
      this.#refusing = true;
      return false;
    }
    for (const [id, game] of batch) if (this.#unsaved.get(id) === game) this.#unsaved.delete(id);
    this.#refusing = false;
    this.#area.write(changeKey, uniqueName());
    return true;
  }

  /** Takes over the games of version 1, and removes them there only once they are stored here. */
  async #upgrade(): Promise<void> {
    const past = pastGames(this.#area);
    this.#pastUnreadable = past === null;
    if (!past?.length) return;
    const stored = await this.#database.all().catch(() => []);
    const known = new Map(stored.map(gameIn).map((game) => [game?.id, game?.link]));
    // If a game has been played on under the same id, the older one gets a new id.
    const missing = past.filter(({ id, link }) => known.get(id) !== link);
    this.#stage(missing.map((game) => (known.has(game.id) ? { ...game, id: uniqueName() } : game)));
    if (await this.#write()) forgetPastGames(this.#area);
  }
}

/** The rating follows this order, so every device that has the same games must have the same. */
function newestFirst(a: LibraryGame, b: LibraryGame): number {
  return b.changed - a.changed || (a.id < b.id ? 1 : -1);
}

function gameIn(stored: unknown): LibraryGame | undefined {
  const given: { version?: unknown; game?: unknown } = Object(stored);
  const game: object = Object(given.game);
  return given.version === version && isLibraryGame(game) ? game : undefined;
}
