/** My games: every game that was finished on this device. */
import { go } from "../go/core";
import { t } from "../messages";
import { opponentName } from "../opponents";
import {
  type Color,
  colorValues,
  type Opponent,
  type Outcome,
  opponentValues,
  outcomeValues,
  type Sheet,
  type Variant,
  type View,
  variantValues,
} from "../protocol";
import { Store } from "../store";
import { toast } from "../ui/Toast";

/** A game, with all that its row shows, so that the list needs no replaying. */
export interface PastGame {
  link: string;
  /** In milliseconds since 1970. */
  ended: number;
  opponent: Opponent;
  /** The player's colour against the computer. */
  you: Color | null;
  variant: Variant;
  moves: number;
  outcome: Outcome;
}

/** The games, newest first. */
export const past = new Store<{ games: PastGame[] }>("games", { games: [] }, ({ games }) =>
  games.every(
    (game) =>
      typeof game.link === "string" &&
      Number.isInteger(game.ended) &&
      Number.isInteger(game.moves) &&
      Number.isFinite(new Date(game.ended).getTime()) &&
      opponentValues.includes(game.opponent) &&
      (game.you === null || colorValues.includes(game.you)) &&
      variantValues.includes(game.variant) &&
      outcomeValues.includes(game.outcome),
  ),
);

/** The game on the table, as if it ended now. */
export function entryOf({ save, you, settings: { opponent } }: View): PastGame {
  const { link, variant, moves, outcome } = go("record.ofTable", save);
  const side = opponent === "person" ? null : you;
  return { link, ended: Date.now(), opponent, you: side, variant, moves, outcome };
}

/** Keeps a game if it has just ended. Undoing its last move and making it again keeps it once. */
export function keepIfOver(view: View): void {
  if (!view.end || view.moves.length === 0) return;
  const game = entryOf(view);
  change((games) => (isNewest(game, games) ? games : [game, ...games]));
}

/** Forgets a resignation or an agreed draw that is being undone. */
export function withdrawConcession(view: View): void {
  if (view.end?.reason !== "resignation" && view.end?.reason !== "agreement") return;
  const game = entryOf(view);
  if (isNewest(game, past.data.value.games)) change((games) => games.slice(1));
}

export function remove({ link, ended }: PastGame): boolean {
  return change((games) => games.filter((game) => game.link !== link || game.ended !== ended));
}

export function putBack(game: PastGame): boolean {
  return change((games) => newestFirst([...games, game]));
}

export function newestFirst(games: PastGame[]): PastGame[] {
  return games.sort((a, b) => b.ended - a.ended);
}

/** The record of a game, with its players and date. */
export function sheetOf({ link, ended, opponent, you }: PastGame): Sheet {
  const player = (color: Color) => (color === you ? t("record.player") : opponentName(opponent));
  const players = [
    { name: "White", value: player("white") },
    { name: "Black", value: player("black") },
  ];
  const date = { name: "Date", value: day(ended).join(".") };
  return go("record.ofLink", { link, tags: [...(you ? players : []), date] });
}

/** The local year, month and day. */
export function day(time: number): string[] {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0"));
}

function isNewest(game: PastGame, [newest]: PastGame[]): boolean {
  return newest?.link === game.link && newest.opponent === game.opponent && newest.you === game.you;
}

function change(edit: (games: PastGame[]) => PastGame[]): boolean {
  const stored = past.update(({ games }) => ({ games: edit(games) }));
  if (!stored) toast(t("games.unsaved"));
  return stored;
}
