import type { Game } from "../live/protocol";
import type { StorageArea } from "./area";
import { Store } from "./store";

/** An unfinished live game as the server last told it. The times are the wall clock's. */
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
export function snapshotStore(area: StorageArea): Store<{ games: Snapshot[] }> {
  return new Store<{ games: Snapshot[] }>(area, {
    key: "snapshots",
    version: 1,
    maxLength: 500_000,
    empty: { games: [] },
    valid: ({ games }) => games.every(isSnapshot),
  });
}
