import {
  type Color,
  colorValues,
  type GameRecord,
  type Listing,
  opponentValues,
  outcomeValues,
  sideValues,
  variantValues,
} from "../go/protocol";

/**
 * - played: on this device. It is kept from the player's first move.
 * - message: by links. It is kept from opening a friend's link, or answering a record with a move.
 * - saved: opened and saved, or imported.
 * - study: saved or annotated on the analysis board, or imported.
 * - live: on a server, under the server's id. It is kept from inviting or joining.
 */
const kinds = ["played", "message", "saved", "study", "live"] as const;

/** A live game may wait for its guest, or for an answer to the player's rematch, or be gone from its server. */
const standings = ["invited", "rematch", "gone"] as const;

/** A game in the library, with all that its row shows, so that the list needs no replaying. */
export interface LibraryGame extends Omit<Listing, "clock" | "serious"> {
  kind: (typeof kinds)[number];
  clock?: Listing["clock"];
  serious?: boolean;
  /** When it last changed, in milliseconds since 1970. */
  changed: number;
  /** When it was deleted. It stays, to be brought back. */
  deleted?: number;
  /** Of a finished game that was played here: what its review found, as Go wrote it (progress.Findings). */
  review?: string;
  /** Of a saved game or a study: its record, with tags and comments, and a heading from those. */
  text?: string;
  title?: string;
  /** Of a game by message: the game for two on this device that it began as. */
  began?: { id: string; link: string };
  /** Of a game by message: the random name that its links carry. */
  thread?: string;
  /** Of a game by message: it began with the player's move, and no friend has answered that yet. */
  unanswered?: true;
  /** Of a live game, or of a game by message whose friend has been named. */
  names?: Record<Color, string>;
  standing?: (typeof standings)[number];
  /** Of a live game: its loser had left, and the win was claimed. */
  abandoned?: true;
  /** Of a live game: the friend asks for a rematch. It is not exported. */
  rematchOffered?: true;
  /** Of a live game: the player's seat is on another device. It is not exported. */
  seatless?: true;
}

/** The fields that mean nothing for a game that was not played on this device. */
export const defaultFields = {
  opponent: "person",
  you: null,
  side: "alternate",
  helped: false,
  practice: false,
  undone: 0,
  step: "",
} as const satisfies Partial<LibraryGame>;

/** The fields that a game in the library copies from its record. */
export function summaryOf({ link, variant, moves, outcome, turn }: GameRecord) {
  return { link, variant, moves, outcome, turn };
}

/** A game's time control, and whether it was lost on time, as a route has them. */
export function clockOf({ clock, turn }: Pick<LibraryGame, "clock" | "turn">) {
  return { clock: clock?.control, flag: clock?.[turn] === 0 || undefined };
}

/** Checks what storage or a file holds. */
export function isLibraryGame(value: object): value is LibraryGame {
  const game: Partial<LibraryGame> = value;
  const oneOf = (values: readonly unknown[], given: unknown) => values.includes(given);
  const { clock, names, id, link, step, text, title, thread, review } = game;
  return (
    (!clock ||
      (typeof clock.control === "string" && [clock.white, clock.black].every(Number.isInteger))) &&
    (!names || colorValues.every((color) => typeof names[color] === "string")) &&
    oneOf([...standings, undefined], game.standing) &&
    [id, link, step, text ?? "", title ?? "", thread ?? "", review ?? ""].every(
      (it) => typeof it === "string",
    ) &&
    /^[\w.-]+$/.test(id ?? "") &&
    [game.moves, game.undone, game.changed].every(Number.isInteger) &&
    Number.isFinite(new Date(game.changed ?? 0).getTime()) &&
    Number.isInteger(game.deleted ?? 0) &&
    oneOf(kinds, game.kind) &&
    oneOf([true, false, undefined], game.serious) &&
    oneOf([true, undefined], game.unanswered) &&
    oneOf([true, undefined], game.abandoned) &&
    oneOf(variantValues, game.variant) &&
    oneOf(outcomeValues, game.outcome) &&
    oneOf(opponentValues, game.opponent) &&
    oneOf(sideValues, game.side) &&
    oneOf([...colorValues, null], game.you) &&
    (game.you !== null || game.opponent === "person")
  );
}

/** Whether a game is a finished one against a computer. Even if it is deleted, the rating may rest on it. */
export function isResult({ kind, you, outcome }: LibraryGame): boolean {
  return kind === "played" && you !== null && outcome !== "unfinished";
}

export type OwnResult = LibraryGame & { you: Color };

/** Whether a game is finished, and one side was the player's. */
export function isOwnResult(game: LibraryGame): game is OwnResult {
  return game.you !== null && game.outcome !== "unfinished";
}

/** Whether a game keeps a review: it is finished, and the player had a side or two played on this device. */
export function keepsReview({ kind, you, outcome }: LibraryGame): boolean {
  return (you !== null || kind === "played") && outcome !== "unfinished";
}

export function awaitsReview(game: LibraryGame): boolean {
  return keepsReview(game) && !game.deleted && game.review === undefined;
}

/** Whether a game by message no longer exists, because the move that began it was taken back. */
export function isWithdrawn({ kind, moves, unanswered, turn, you }: LibraryGame): boolean {
  return kind === "message" && (moves === 0 || (unanswered === true && turn === you));
}

/** Whether a friend waits for the player's move, or for their answer to a rematch. */
export function awaitsAnswer(game: LibraryGame): boolean {
  const { kind, deleted, outcome, turn, you, standing, seatless, rematchOffered } = game;
  const withFriend = kind === "live" || (kind === "message" && !isWithdrawn(game));
  const due = outcome === "unfinished" && turn === you && !standing && !seatless;
  return withFriend && !deleted && (rematchOffered ?? due);
}

/** The name of the friend in a live game or one by message, or "". */
export function friendOf({ names, you }: LibraryGame): string {
  return (you && names?.[you === "white" ? "black" : "white"]) || "";
}

/** Whether only the live server knows how a game stands by now. */
export function mayChange(game: LibraryGame): boolean {
  const { kind, deleted, outcome, standing, rematchOffered } = game;
  const open = rematchOffered ?? (outcome === "unfinished" || standing !== undefined);
  return kind === "live" && !deleted && open;
}

/** The games that My games lists. One that went on by message is listed only as a game by message. */
export function listed(games: LibraryGame[]): LibraryGame[] {
  const real = games.filter((game) => !isWithdrawn(game));
  const sentOn = new Map(real.flatMap(({ began }) => (began ? [[began.id, began.link]] : [])));
  return real.filter(({ id, link }) => sentOn.get(id) !== link);
}

/** Whether the player has finished with a game of this device: it is deleted, or has gone on by message. */
export function isPutAway(games: LibraryGame[], id: string | undefined): boolean {
  const game = games.find((it) => it.id === id);
  return game !== undefined && (game.deleted !== undefined || !listed(games).includes(game));
}
