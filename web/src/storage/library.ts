import { computed, signal } from "@preact/signals";
import { uniqueName } from "../browser/names";
import type { StorageArea } from "./area";
import type { Database } from "./database";
import { isLibraryGame, type LibraryGame } from "./library-game";
import { forgetPastGames, pastGames } from "./library-v1";

const version = 2;

/** The key by which tabs tell each other of a change. Its value means nothing. */
const bell = "library";

/** Why the list may lack games: the browser refuses to read them, or some are damaged or of another version. */
type Fault = "blocked" | "unreadable" | null;

/** My games: every game of this device, by its id. None is ever removed. */
export class Library {
  readonly #database: Database;
  readonly #area: StorageArea;
  readonly #refused: () => void;
  readonly #all = signal<Map<string, LibraryGame> | null>(null);
  readonly #sorted = computed(
    () => this.#all.value && [...this.#all.value.values()].sort((a, b) => b.changed - a.changed),
  );
  readonly #fault = signal<Fault>(null);
  /** Games on their way to the database. Those that it refuses stay, for the next try. */
  readonly #unsaved = new Map<string, LibraryGame>();
  #queue: Promise<unknown> = Promise.resolve();
  #failing = false;
  #pastUnreadable = false;
  #loading: Promise<void> | undefined;
  #persisted: Promise<boolean> | undefined;

  /** `refused` is called when the database begins to refuse changes. */
  constructor(database: Database, area: StorageArea, refused: () => void) {
    this.#database = database;
    this.#area = area;
    this.#refused = refused;
    area.watch(bell, () => this.#loading && this.#inTurn(() => this.#read()));
    void this.#inTurn(() => this.#upgrade());
  }

  /** Every game, deleted ones too, newest first. It is null until `load` has them. */
  get games(): LibraryGame[] | null {
    return this.#sorted.value;
  }

  get fault(): Fault {
    return this.#fault.value;
  }

  /** Reads the whole list, which playing never needs, and follows it from then on. A refused read is tried again. */
  load(): Promise<void> {
    if (this.#fault.peek() === "blocked") this.#loading = undefined;
    this.#loading ??= this.#inTurn(() => this.#read());
    return this.#loading;
  }

  /** Adds or replaces games. The list has them at once; the promise says whether storage does. */
  put(games: LibraryGame[]): Promise<boolean> {
    this.#show(games);
    return this.#inTurn(() => this.#write());
  }

  /** Changes one game, unless `edit` returns nothing. The promise says whether storage has it. */
  update(id: string, edit: (game?: LibraryGame) => LibraryGame | undefined): Promise<boolean> {
    return this.#inTurn(async () => {
      const stored = await this.#database.get(id).catch(() => undefined);
      const game = edit(this.#unsaved.get(id) ?? gameIn(stored));
      if (game) this.#show([game]);
      return this.#write();
    });
  }

  /** Whether the browser promises to keep the games. Firefox asks the player, so call it between games. */
  persist(): Promise<boolean> {
    this.#persisted ??= this.#database.persist().catch(() => false);
    return this.#persisted;
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(task);
    this.#queue = Promise.allSettled([done]);
    return done;
  }

  #show(games: LibraryGame[]): void {
    for (const game of games) this.#unsaved.set(game.id, game);
    const all = this.#all.peek();
    if (all) this.#all.value = new Map([...all, ...this.#unsaved]);
  }

  async #read(): Promise<void> {
    const stored = await this.#database.all().catch(() => null);
    const known = this.#sorted.peek() ?? [];
    const games = stored?.flatMap((value) => gameIn(value) ?? []) ?? known;
    if (!stored) this.#fault.value = "blocked";
    else
      this.#fault.value =
        this.#pastUnreadable || games.length < stored.length ? "unreadable" : null;
    this.#all.value = new Map([...games.map((game) => [game.id, game] as const), ...this.#unsaved]);
  }

  async #write(): Promise<boolean> {
    const batch = [...this.#unsaved];
    if (batch.length === 0) return true;
    try {
      await this.#database.put(batch.map(([id, game]) => [id, { version, game }]));
    } catch {
      if (!this.#failing) this.#refused();
      this.#failing = true;
      return false;
    }
    for (const [id, game] of batch) if (this.#unsaved.get(id) === game) this.#unsaved.delete(id);
    this.#failing = false;
    this.#area.write(bell, uniqueName());
    return true;
  }

  /** Takes over the games of version 1, which go only once they are safe here. */
  async #upgrade(): Promise<void> {
    const past = pastGames(this.#area);
    this.#pastUnreadable = past === null;
    if (!past?.length) return;
    const stored = await this.#database.all().catch(() => []);
    const known = new Map(stored.map(gameIn).map((game) => [game?.id, game?.link]));
    // A game may have been played on under its name, and the older one is then another game.
    const news = past.filter(({ id, link }) => known.get(id) !== link);
    this.#show(news.map((game) => (known.has(game.id) ? { ...game, id: uniqueName() } : game)));
    if (await this.#write()) forgetPastGames(this.#area);
  }
}

function gameIn(stored: unknown): LibraryGame | undefined {
  const given: { version?: unknown; game?: unknown } = Object(stored);
  const game: object = Object(given.game);
  return given.version === version && isLibraryGame(game) ? game : undefined;
}
