import { go } from "../../go/core";
import type { GameAt } from "../../go/protocol";
import type { Route, ScreenName } from "../../route/route";
import type { Router } from "../../route/router";
import type { Game } from "../../session/game";
import type { Area } from "../../storage/area";
import type { Library } from "../../storage/library";
import type { Progress } from "../../storage/progress";
import type { Settings } from "../../storage/settings";
import type { Store } from "../../storage/store";
import type { Training } from "../../storage/training";

/** What outlives the screens. The page makes one when it starts. */
export interface App {
  router: Router;
  settings: Settings;
  game: Game;
  library: Library;
  progress: Store<Progress>;
  training: Store<Training>;
  /** For what only the screens around the game store. */
  local: Area;
}

/** All that a screen is given. */
export interface ScreenProps<Name extends ScreenName> {
  app: App;
  route: Route<Name>;
}

/** The move that a route is at. Go takes any number past a game's end for the end. */
export function gameAt({ link, move = 1e9 }: { link: string; move?: number }): GameAt {
  return { link, moves: move };
}

/** The analysis board for a game up to one of its moves. */
export function analysisAt(game: GameAt): Route {
  return { screen: "analysis", link: go("record.until", game).link };
}
