import type { Clock } from "../browser/clock";
import type { Background, Resources } from "../go/background";
import type { Extracts } from "../go/extracts";
import type { CoachCalls } from "../go/protocol";
import type { Router } from "../route/router";
import type { Game } from "../session/game";
import type { StorageArea } from "../storage/area";
import type { Library } from "../storage/library";
import type { Progress } from "../storage/progress";
import type { Settings } from "../storage/settings";
import type { Store } from "../storage/store";
import type { Training } from "../storage/training";

/** What outlives the screens. The page makes one when it starts. */
export interface App {
  router: Router;
  settings: Settings;
  game: Game;
  /** My games. A screen shows it inside `WithLibrary`, which loads it. */
  library: Library;
  progress: Store<Progress>;
  training: Store<Training>;
  clock: Clock;
  /** What the page connects to the live server with, if not the browser's own. */
  WebSocket?: typeof WebSocket;
  /** It is apart from the opponent's worker, which may be thinking about the game in progress. */
  coachWorker: Background<keyof CoachCalls>;
  workerResources: Resources;
  extracts: Extracts;
  /** For what only the screens around the game store. */
  local: StorageArea;
}
