import "./theme.css";
import "./page.css";
import { effect } from "@preact/signals";
import { showSet } from "../board/sets/shown";
import { Speaker } from "../board/sound";
import { realClock } from "../browser/clock";
import { firstPaint } from "../browser/pauses";
import { guardDoubleTaps } from "../browser/presses";
import { arrived, goReady, loadGo } from "../go/game";
import { startWorker } from "../go/thread";
import { language, loadFirstLanguage } from "../messages";
import { firstLanguage, languages, replacePage } from "../messages/languages";
import { historyOf } from "../route/browser";
import { StorageArea } from "../storage/area";
import { browserDatabase } from "../storage/database";
import { Settings } from "../storage/settings";
import { keepFocus } from "../ui/focus";
import { lazy } from "../ui/lazy";
import { hasComeToPlay, keepInStep } from "./effects";
import { makeApp } from "./make";
import { mount } from "./mount";
import { applyUpdate, keepOffline, offlineLanguage } from "./offline";
import { Screens } from "./Screens";

// outdated.ts takes it away from a browser that cannot run the game.
const root = document.getElementById("app");
if (!root) throw new Error("this browser is outdated");

const local = new StorageArea(() => localStorage, window);
const settings = new Settings(
  local,
  languages.map(({ tag }) => tag),
);
const { lang: drawnIn, dataset } = document.documentElement;
// An invitation has a page of its own only for the sake of its preview.
if (dataset.page === "invitation") replacePage("./");

// Nothing more shows, and Go is not fetched, until the page has its words.
const words = loadFirstLanguage(firstLanguage(settings.chosen.language), offlineLanguage());
const Page = lazy(() => words.then(() => Screens));
await Promise.allSettled([
  applyUpdate(words, realClock),
  Page.preload(),
  showSet(settings.chosen.set),
]);

const session = new StorageArea(() => sessionStorage, window);
const app = makeApp({
  ...{ settings, local, session, startWorker, goReady },
  database: browserDatabase(),
  history: historyOf(window, realClock),
  clock: realClock,
});
const { router } = app;
history.scrollRestoration = "manual";
// A phone may close a hidden tab without a word, and not every browser hides a page that it reloads.
addEventListener("visibilitychange", () => router.save());
addEventListener("pagehide", () => router.save(true));

keepInStep(app);
effect(() => {
  if (hasComeToPlay(app) && arrived.value) void keepOffline(language());
});

keepFocus(document.body);
guardDoubleTaps();
mount(
  <Page app={app} speaker={new Speaker(() => settings.chosen.sound, realClock)} />,
  root,
  drawnIn,
);
// Go's megabyte must not hold up the start screen. A kept copy takes nothing from it.
void (offlineLanguage() === undefined ? firstPaint().then(loadGo) : loadGo());
