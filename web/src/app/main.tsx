import "./theme.css";
import "./page.css";
import { render } from "preact";
import { Speaker } from "../board/sound";
import { firstPicture } from "../browser/pauses";
import { guardDoubleTaps } from "../browser/presses";
import { goReady, loadGo } from "../go/core";
import { speakFirst, t } from "../messages";
import { languages } from "../messages/languages";
import { historyOf } from "../route/browser";
import { Memory } from "../route/memory";
import { Router } from "../route/router";
import { Game } from "../session/game";
import { Keeper } from "../session/keeper";
import { Area } from "../storage/area";
import { browserDatabase } from "../storage/database";
import { Library } from "../storage/library";
import { progressFormat } from "../storage/progress";
import { Seats } from "../storage/seats";
import { Settings } from "../storage/settings";
import { Store } from "../storage/store";
import { trainingFormat } from "../storage/training";
import { keepFocus } from "../ui/focus";
import { lazy } from "../ui/lazy";
import { toast } from "../ui/Toast";
import { applyUpdate, keepOffline } from "./offline";
import { Screens } from "./Screens";

// outdated.ts takes it away from a browser that cannot run the game.
const root = document.getElementById("app");
if (!root) throw new Error("this browser is outdated");

const area = new Area(() => localStorage, window);
const settings = new Settings(
  area,
  languages.map(({ tag }) => tag),
);

// Nothing shows, and Go is not fetched, until the page has its words.
const words = speakFirst(settings.chosen.language);
const Page = lazy(() => words.then(() => Screens));
Page.preload();
await Promise.allSettled([applyUpdate(words), words]);

const library = new Library(browserDatabase(), area, () => toast(t("games.unsaved")));
const game = new Game(new Keeper(area, library));
const router = new Router({
  history: historyOf(window),
  memory: new Memory(new Area(() => sessionStorage, window), import.meta.url),
  home: () => ({ screen: game.exists ? "play" : "start" }),
  scrolled: () => scrollY,
});
history.scrollRestoration = "manual";
// A phone may close a hidden tab without a word, and not every browser hides a page that it reloads.
for (const type of ["visibilitychange", "pagehide"]) addEventListener(type, () => router.save());

const progress = new Store(area, progressFormat);
const training = new Store(area, trainingFormat);
const app = { router, settings, game, library, progress, training, seats: new Seats(area) };
keepFocus(document.body);
guardDoubleTaps();
render(<Page app={app} speaker={new Speaker(() => settings.chosen.sound)} />, root);
// Go's megabyte must not hold up the start screen.
void firstPicture().then(loadGo);
void goReady.then(keepOffline);
