import "./theme.css";
import "./page.css";
import { computed, effect, untracked } from "@preact/signals";
import { turned } from "../board/geometry";
import { showSet } from "../board/sets/shown";
import { Speaker } from "../board/sound";
import { firstPicture } from "../browser/pauses";
import { guardDoubleTaps } from "../browser/presses";
import { arrived, loadGo } from "../go/game";
import { language, loadFirstLanguage, switchLanguage } from "../messages";
import { firstLanguage, languages, moveTo } from "../messages/languages";
import { historyOf } from "../route/browser";
import { isEmbedded, type ScreenName } from "../route/route";
import { StorageArea } from "../storage/area";
import { mayChange } from "../storage/library-game";
import { Settings } from "../storage/settings";
import { keepFocus } from "../ui/focus";
import { lazy } from "../ui/lazy";
import { makeApp } from "./make";
import { mount } from "./mount";
import { applyUpdate, keepOffline, keptLanguage } from "./offline";
import { later, Screens } from "./Screens";

/** The screens of a player's own game, on which the board stays as they have turned it. */
const turnable: ScreenName[] = ["play", "live", "record", "review"];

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
if (dataset.page === "invitation") moveTo("./");

// Nothing more shows, and Go is not fetched, until the page has its words.
const words = loadFirstLanguage(firstLanguage(settings.chosen.language), keptLanguage());
const Page = lazy(() => words.then(() => Screens));
await Promise.allSettled([applyUpdate(words), Page.preload(), showSet(settings.chosen.set)]);

const session = new StorageArea(() => sessionStorage, window);
const app = makeApp({ settings, local, session, history: historyOf(window) });
const { router, game } = app;
history.scrollRestoration = "manual";
// A phone may close a hidden tab without a word, and not every browser hides a page that it reloads.
addEventListener("visibilitychange", () => router.save());
addEventListener("pagehide", () => router.save(true));

// Whoever sees a board embedded in another page has not come to play.
const playing = computed(() => !isEmbedded(router.visit.route));
effect(() => {
  if (playing.value) untracked(() => game.open());
});
effect(() => {
  if (playing.value && arrived.value) void keepOffline(language());
});
effect(() => {
  const { screen } = router.visit.route;
  turned.value = settings.chosen.turned && playing.value && turnable.includes(screen);
});
computed(() => settings.chosen.set).subscribe((set) => void showSet(set));
let spoken = settings.chosen.language;
// Another tab may choose a language too.
computed(() => settings.chosen.language).subscribe((tag) => {
  if (tag && tag !== spoken && tag !== language()) void switchLanguage(tag);
  spoken = tag;
});

keepFocus(document.body);
guardDoubleTaps();
mount(<Page app={app} speaker={new Speaker(() => settings.chosen.sound)} />, root, drawnIn);
// Only a device that has played live, or has a live game from elsewhere, connects unasked.
effect(() => {
  if (playing.value && (local.read("seats") || app.library.games?.some(mayChange)))
    void later().then(({ feedOf }) => feedOf(app), console.warn);
});
// Go's megabyte must not hold up the start screen. A kept copy takes nothing from it.
void (keptLanguage() === undefined ? firstPicture().then(loadGo) : loadGo());
