/**
 * Games by message. A link belongs to the game of its thread that waits for just its last move. A
 * record has no thread, and nor has every link: then the moves alone decide.
 */
import { uniqueName } from "../browser/names";
import { go } from "../go/game";
import type { Color, Sheet } from "../go/protocol";
import type { Library } from "../storage/library";
import { isWithdrawn, type LibraryGame, plain, summaryOf } from "../storage/library-game";

/** The link to a game's first moves. */
export function linkUntil(link: string, moves: number): string {
  return go("record.until", { link, moves }).link;
}

/** The library's games by message that a link with some thread, or with none, may be of. */
export class Correspondence {
  readonly #library: Library;
  readonly #thread: string | undefined;

  constructor(library: Library, thread: string | undefined) {
    this.#library = library;
    this.#thread = thread;
  }

  /** The game that stands just as a link has it. */
  gameAt(link: string): LibraryGame | undefined {
    return this.#allAt(link)[0];
  }

  /** An unfinished game that has gone on from where a record ends. */
  gameBeyond(sheet: Sheet): LibraryGame | undefined {
    return this.#through(sheet).find(
      ({ moves, outcome, deleted }) => moves > sheet.moves && outcome === "unfinished" && !deleted,
    );
  }

  /** The games that a record may be of, if there are several. Only the player knows which it is. */
  rivals(sheet: Sheet): LibraryGame[] {
    const games = this.#gamesOf(sheet);
    const settled = games.some(({ thread }) => thread === this.#thread);
    return !settled && new Set(games.map(({ thread }) => thread)).size > 1 ? games : [];
  }

  /** Keeps a friend's move. An old one changes nothing, and only one that came `linked` begins a game. */
  receive(sheet: Sheet, linked: boolean): void {
    const { link, moves, turn, outcome } = sheet;
    if (moves === 0 || this.rivals(sheet).length > 0) return;
    const games = this.#gamesOf(sheet);
    const game = games.find(({ thread }) => thread === this.#thread) ?? games[0];
    if (game) {
      if (game.link !== link) this.#advance({ ...game, unanswered: undefined }, sheet);
    } else if (!this.#sentFrom(link) && this.#through(sheet).length === 0) {
      const begun = this.#begin(linkUntil(link, moves - 1), turn);
      if (begun.began || (linked && outcome === "unfinished")) this.#advance(begun, sheet);
    }
  }

  /** Keeps the player's own move, or their taking it back, and returns the game's thread. */
  answer(from: Sheet, to: Sheet): string | undefined {
    const withdrawn = this.#library.games?.find(
      (it) => isWithdrawn(it) && it.link === from.link && it.thread && it.thread === this.#thread,
    );
    const game = this.gameAt(from.link) ?? withdrawn;
    if (game) return this.#advance(game, to);
    const begun = { ...this.#begin(from.link, from.turn), unanswered: true } as const;
    // Whoever makes the first move names the thread.
    if (from.moves === 0 && !this.#thread)
      return this.#advance({ ...begun, thread: uniqueName() }, to);
    const same = this.gameAt(to.link);
    return same ? same.thread : this.#advance(begun, to);
  }

  /** Those of just this thread come first. Finished and deleted games are among them. */
  get #games(): LibraryGame[] {
    const games = (this.#library.games ?? []).filter(
      (game) => game.kind === "message" && !isWithdrawn(game) && this.#fits(game.thread),
    );
    const exact = (game: LibraryGame) => Number(game.thread === this.#thread);
    return games.sort((a, b) => exact(b) - exact(a));
  }

  /** A thread stands last in its link, so a messenger may have cut some or all of it off. */
  #fits(thread = ""): boolean {
    const given = this.#thread ?? "";
    return thread.startsWith(given) || given.startsWith(thread);
  }

  #allAt(link: string): LibraryGame[] {
    return this.#games.filter((game) => game.link === link && !game.deleted);
  }

  /** The games that have a record's last move already, and those that wait for it. */
  #gamesOf({ link, moves, turn }: Sheet): LibraryGame[] {
    const before = moves > 0 ? this.#allAt(linkUntil(link, moves - 1)) : [];
    return [...this.#allAt(link), ...before.filter(({ you }) => you === turn)];
  }

  /** The games that have been where a record ends. */
  #through({ link, moves }: Sheet): LibraryGame[] {
    return this.#games.filter((game) => moves > 0 && linkUntil(game.link, moves) === link);
  }

  /** The game of this device that a link was sent from. Its id is the link's thread. */
  #sentFrom(link: string): LibraryGame | undefined {
    return this.#library.games?.find(
      (game) => game.kind === "played" && game.link === link && this.#fits(game.id),
    );
  }

  /** A first move may be made in a game for two players, and sent from there. */
  #begin(link: string, you: Color): Heading {
    const sent = this.#sentFrom(link);
    const began = sent?.opponent === "person" && !sent.deleted ? { id: sent.id, link } : undefined;
    return { id: uniqueName(), you, began };
  }

  #advance(game: Heading, sheet: Sheet): string | undefined {
    const { id, you, began, names, unanswered, helped = false, thread = this.#thread } = game;
    const heading = { id, you, began, names, unanswered, helped, thread, changed: Date.now() };
    void this.#library.put([{ ...plain, ...summaryOf(sheet), ...heading, kind: "message" }]);
    return thread;
  }
}

/** What a game by message keeps from move to move. */
type Heading = Pick<LibraryGame, "id" | "you" | "began" | "names" | "unanswered" | "thread"> & {
  helped?: boolean;
};
