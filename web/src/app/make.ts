import type { Clock } from "../browser/clock";
import type { App } from "../features/app";
import { Background } from "../go/background";
import { coachProgram } from "../go/coach";
import { Extracts } from "../go/extracts";
import { MasterData } from "../go/master-data";
import type { GoWorker } from "../go/thread";
import { t } from "../messages";
import type { History } from "../route/history";
import { Router } from "../route/router";
import { VisitStore } from "../route/visits";
import { Computer } from "../session/computer";
import { Game } from "../session/game";
import { SaveStore } from "../session/save-store";
import type { StorageArea } from "../storage/area";
import type { Database } from "../storage/database";
import { Library } from "../storage/library";
import { progressFormat } from "../storage/progress";
import type { Settings } from "../storage/settings";
import { Store } from "../storage/store";
import { trainingFormat } from "../storage/training";
import { toast } from "../ui/Toast";

/** All that the page needs of a browser, beside a document. A test has its own. */
export interface Surroundings {
  settings: Settings;
  local: StorageArea;
  session: StorageArea;
  database: Database;
  history: History;
  clock: Clock;
  startWorker: () => GoWorker;
  WebSocket?: typeof WebSocket;
  /** It resolves once the game's program has arrived. */
  goReady: Promise<unknown>;
}

export function makeApp(surroundings: Surroundings): App {
  const { settings, local, session, database, history, clock, startWorker, goReady } = surroundings;
  const library = new Library(database, local, () => toast(t("games.unsaved")));
  const extracts = new Extracts();
  const resources = { startWorker, clock, extracts, masterData: new MasterData(clock) };
  const game = new Game({
    store: new SaveStore(local, library, clock, import.meta.url),
    computer: new Computer(resources),
    clock,
    goReady,
  });
  const router = new Router({
    history,
    visits: new VisitStore(session, import.meta.url),
    home: () => {
      game.open();
      return { screen: game.resumable ? "play" : "start" };
    },
    scrolled: () => scrollY,
  });
  const [progress, training] = [new Store(local, progressFormat), new Store(local, trainingFormat)];
  const coachWorker = new Background(coachProgram, resources);
  return {
    router,
    settings,
    game,
    library,
    progress,
    training,
    clock,
    WebSocket: surroundings.WebSocket,
    coachWorker,
    workerResources: resources,
    extracts,
    local,
  };
}
