/** Converts between a route to a game at one of its moves and Go's `GameAt`. */
import { go } from "../go/game";
import type { GameAt } from "../go/protocol";
import type { Route } from "./route";

/** The move that a route is at. Go takes any number past a game's end for the end. */
export function gameAt({ link, move = 1e9 }: { link: string; move?: number }): GameAt {
  return { link, moves: move };
}

/** The analysis board for a game up to one of its moves. */
export function analysisAt(game: GameAt): Route {
  return { screen: "analysis", link: go("record.until", game).link };
}
