/**
 * Games by message. A link holds the moves, and a thread: a random name that tells the game from
 * others with the same moves. The page that makes the first move chooses it, and every link repeats it.
 *
 * A link belongs to the game of its thread that waits for just its last move. A record has no thread,
 * and nor has every link. Then the moves alone decide, or the player if they fit several games.
 */
import { uniqueName } from "../browser/names";
import { go } from "../go/game";
import type { Color, GameRecord } from "../go/protocol";
import type { Library } from "../storage/library";
import { defaultFields, isWithdrawn, type LibraryGame, summaryOf } from "../storage/library-game";

/** The link to a game's first moves. */
export function linkUntil(link: string, moves: number): string {
  return go("record.until", { link, moves }).link;
}

/** The library's games by message whose thread matches that of a link. */
export class Correspondence {
  readonly #library: Library;
  readonly #thread: string | undefined;

  constructor(library: Library, thread: string | undefined) {
    this.#library = library;
    this.#thread = thread;
  }

  /** The game that has exactly a link's moves. */
  gameAt(link: string): LibraryGame | undefined {
    return this.#allAt(link)[0];
  }

  /** An unfinished game that has gone on from where a record ends. */
  gameBeyond(record: GameRecord): LibraryGame | undefined {
    return this.#gamesThrough(record).find(
      ({ moves, outcome, deleted }) => moves > record.moves && outcome === "unfinished" && !deleted,
    );
  }

  /** The games that the player must choose among, if a record fits more than one. */
  candidates(record: GameRecord): LibraryGame[] {
    const games = this.#gamesFitting(record);
    const decided = games.some(({ thread }) => thread === this.#thread);
    return !decided && new Set(games.map(({ thread }) => thread)).size > 1 ? games : [];
  }

  /** Stores a friend's move. An old move changes nothing, and only a link begins a new game. */
  receive(record: GameRecord, fromLink: boolean): void {
    const { link, moves, turn, outcome } = record;
    if (moves === 0 || this.candidates(record).length > 0) return;
    const games = this.#gamesFitting(record);
    const game = games.find(({ thread }) => thread === this.#thread) ?? games[0];
    if (game) {
      if (game.link !== link) this.#store({ ...game, unanswered: undefined }, record);
    } else if (!this.#sentFrom(link) && this.#gamesThrough(record).length === 0) {
      const begun = this.#begin(linkUntil(link, moves - 1), turn);
      if (begun.began || (fromLink && outcome === "unfinished")) this.#store(begun, record);
    }
  }

  /** Stores the player's own move, or its undoing, and returns the game's thread. */
  answer(from: GameRecord, to: GameRecord): string | undefined {
    const withdrawn = this.#library.games?.find(
      (it) => isWithdrawn(it) && it.link === from.link && it.thread && it.thread === this.#thread,
    );
    const game = this.gameAt(from.link) ?? withdrawn;
    if (game) return this.#store(game, to);
    const begun = { ...this.#begin(from.link, from.turn), unanswered: true } as const;
    // Whoever makes the first move names the thread.
    if (from.moves === 0 && !this.#thread)
      return this.#store({ ...begun, thread: uniqueName() }, to);
    const same = this.gameAt(to.link);
    return same ? same.thread : this.#store(begun, to);
  }

  /** Those with exactly this thread come first. Finished and deleted games are among them. */
  get #games(): LibraryGame[] {
    const games = (this.#library.games ?? []).filter(
      (game) => game.kind === "message" && !isWithdrawn(game) && this.#matchesThread(game.thread),
    );
    const exact = (game: LibraryGame) => Number(game.thread === this.#thread);
    return games.sort((a, b) => exact(b) - exact(a));
  }

  /** A thread stands last in its link, so a messenger may have cut some or all of it off. */
  #matchesThread(thread = ""): boolean {
    const given = this.#thread ?? "";
    return thread.startsWith(given) || given.startsWith(thread);
  }

  #allAt(link: string): LibraryGame[] {
    return this.#games.filter((game) => game.link === link && !game.deleted);
  }

  /** The games that have a record's last move already, and those that wait for it. */
  #gamesFitting({ link, moves, turn }: GameRecord): LibraryGame[] {
    const before = moves > 0 ? this.#allAt(linkUntil(link, moves - 1)) : [];
    return [...this.#allAt(link), ...before.filter(({ you }) => you === turn)];
  }

  /** The games that begin with all of a record's moves. */
  #gamesThrough({ link, moves }: GameRecord): LibraryGame[] {
    return this.#games.filter((game) => moves > 0 && linkUntil(game.link, moves) === link);
  }

  /** The game of this device that a link was sent from. Its id is the link's thread. */
  #sentFrom(link: string): LibraryGame | undefined {
    return this.#library.games?.find(
      (game) => game.kind === "played" && game.link === link && this.#matchesThread(game.id),
    );
  }

  /** Begins a game. If its link was sent from a game for two on this device, it continues that. */
  #begin(link: string, you: Color): GameHeader {
    const sent = this.#sentFrom(link);
    const began = sent?.opponent === "person" && !sent.deleted ? { id: sent.id, link } : undefined;
    return { id: uniqueName(), you, began };
  }

  #store(game: GameHeader, record: GameRecord): string | undefined {
    const { id, you, began, names, unanswered, helped = false, thread = this.#thread } = game;
    const header = { id, you, began, names, unanswered, helped, thread, changed: Date.now() };
    void this.#library.put([
      { ...defaultFields, ...summaryOf(record), ...header, kind: "message" },
    ]);
    return thread;
  }
}

/** What a game by message keeps from move to move. */
type GameHeader = Pick<LibraryGame, "id" | "you"> &
  Partial<Pick<LibraryGame, "began" | "names" | "unanswered" | "thread" | "helped">>;
