import {
  type Color,
  colorValues,
  type Opponent,
  type Outcome,
  opponentValues,
  outcomeValues,
  type Variant,
  variantValues,
} from "../go/protocol";
import type { Format } from "./store";

/** A finished game, with all that its row shows, so that the list needs no replaying. */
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

/** The games, newest first. There is room for over 8,000. */
export const gamesFormat: Format<{ games: PastGame[] }> = {
  key: "games",
  version: 1,
  maxLength: 2_000_000,
  empty: { games: [] },
  valid: ({ games }) =>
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
};
