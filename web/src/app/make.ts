import type { App } from "../features/app";
import { t } from "../messages";
import type { History } from "../route/history";
import { Memory } from "../route/memory";
import { Router } from "../route/router";
import { Game } from "../session/game";
import { SaveStore } from "../session/save-store";
import type { StorageArea } from "../storage/area";
import { browserDatabase } from "../storage/database";
import { Library } from "../storage/library";
import { progressFormat } from "../storage/progress";
import type { Settings } from "../storage/settings";
import { Store } from "../storage/store";
import { trainingFormat } from "../storage/training";
import { toast } from "../ui/Toast";

interface Surroundings {
  settings: Settings;
  local: StorageArea;
  session: StorageArea;
  history: History;
}

export function makeApp({ settings, local, session, history }: Surroundings): App {
  const library = new Library(browserDatabase(), local, () => toast(t("games.unsaved")));
  const game = new Game(new SaveStore(local, library, import.meta.url));
  const router = new Router({
    history,
    memory: new Memory(session, import.meta.url),
    home: () => {
      game.open();
      return { screen: game.resumable ? "play" : "start" };
    },
    scrolled: () => scrollY,
  });
  const [progress, training] = [new Store(local, progressFormat), new Store(local, trainingFormat)];
  return { router, settings, game, library, progress, training, local };
}
