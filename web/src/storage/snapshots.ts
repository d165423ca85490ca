import type { Game } from "../live/protocol";
import type { Format } from "./store";

/** An unfinished live game as the server last sent it. The times are those of `Date.now`. */
export interface Snapshot {
  game: Game;
  sent: number;
  /** Until when the game is known not to have changed. */
  heard: number;
}

/** How many games are kept. */
export const mostSnapshots = 50;

const isSnapshot = ({ game: { id, seq, white, black, state, wait }, sent, heard }: Snapshot) =>
  [id, white.name, black.name, state.moves, state.offers.white].every(
    (text) => typeof text === "string",
  ) && [seq, wait, sent, heard].every(Number.isFinite);

/** What the board shows while the server cannot be reached, the latest first. Losing it loses no game. */
export const snapshotsFormat: Format<{ games: Snapshot[] }> = {
  key: "snapshots",
  version: 1,
  maxLength: 500_000,
  empty: { games: [] },
  valid: ({ games }) => games.every(isSnapshot),
};
