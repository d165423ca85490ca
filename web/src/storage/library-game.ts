import {
  type Color,
  colorValues,
  type Listing,
  opponentValues,
  outcomeValues,
  type Sheet,
  sideValues,
  variantValues,
} from "../go/protocol";

export const kinds = ["played", "message", "saved", "study", "live"] as const;

/** A live game may wait for its guest, or for an answer to the player's rematch, or be gone from its server. */
const standings = ["invited", "rematch", "gone"] as const;

/** A game in the library, with all that its row shows, so that the list needs no replaying. */
export interface LibraryGame extends Omit<Listing, "clock" | "serious"> {
  /** Whether it was played on this device, is played by message or live, was opened and saved, or is a study. */
  kind: (typeof kinds)[number];
  clock?: Listing["clock"];
  serious?: boolean;
  /** When it last changed, in milliseconds since 1970. */
  changed: number;
  /** When it was deleted. It stays, to be brought back. */
  deleted?: number;
  /** Of a saved game or a study: its record, with tags and comments, and a heading from those. */
  text?: string;
  title?: string;
  /** Of a game by message: the game for two on this device that it began as. */
  began?: { id: string; link: string };
  /** Of a game by message: what its links call it, which tells it from another with the same moves. */
  thread?: string;
  /** Of a game by message: it began with the player's move, and no friend has answered that yet. */
  unanswered?: true;
  /** Of a live game, whose id is the server's, or of a game by message whose friend has been named. */
  names?: Record<Color, string>;
  standing?: (typeof standings)[number];
  /** Of a live game: its loser had left, and the win was claimed. */
  abandoned?: true;
  /** Of a live game, and in no export: the friend asks for a rematch; the player's seat is on another device. */
  rematchOffered?: true;
  seatless?: true;
}

/** A game that is not played against anyone here. */
export const plain = {
  opponent: "person",
  you: null,
  side: "alternate",
  helped: false,
  practice: false,
  undone: 0,
  step: "",
} as const satisfies Partial<LibraryGame>;

/** What a kept game repeats of its record. */
export function summaryOf({ link, variant, moves, outcome, turn }: Sheet) {
  return { link, variant, moves, outcome, turn };
}

/** A game's time control, and whether it was lost on time, as a route has them. */
export function timing({ clock, turn }: Pick<LibraryGame, "clock" | "turn">) {
  return { clock: clock?.control, flag: clock?.[turn] === 0 || undefined };
}

/** Checks what storage or a file holds. */
export function isLibraryGame(value: object): value is LibraryGame {
  const game: Partial<LibraryGame> = value;
  const oneOf = (values: readonly unknown[], given: unknown) => values.includes(given);
  const { clock, names } = game;
  return (
    (!clock ||
      (typeof clock.control === "string" && [clock.white, clock.black].every(Number.isInteger))) &&
    (!names || colorValues.every((color) => typeof names[color] === "string")) &&
    oneOf([...standings, undefined], game.standing) &&
    [game.id, game.link, game.step, game.text ?? "", game.title ?? "", game.thread ?? ""].every(
      (text) => typeof text === "string",
    ) &&
    /^[\w.-]+$/.test(game.id ?? "") &&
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

/** Whether a game by message is none after all: the move that began it has been taken back. */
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
export function mayChange({
  kind,
  deleted,
  outcome,
  standing,
  rematchOffered,
}: LibraryGame): boolean {
  return (
    kind === "live" && !deleted && (rematchOffered ?? (outcome === "unfinished" || !!standing))
  );
}

/** The games that My games lists. One that went on by message stands there once, as that. */
export function listed(games: LibraryGame[]): LibraryGame[] {
  const real = games.filter((game) => !isWithdrawn(game));
  const sentOn = new Map(real.flatMap(({ began }) => (began ? [[began.id, began.link]] : [])));
  return real.filter(({ id, link }) => sentOn.get(id) !== link);
}

/** Whether the player has done with a game of this device: it is deleted, or has gone on by message. */
export function isPutAway(games: LibraryGame[], id: string | undefined): boolean {
  const game = games.find((it) => it.id === id);
  return game !== undefined && (game.deleted !== undefined || !listed(games).includes(game));
}
