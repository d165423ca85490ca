/** What the page does by itself, on every screen, as the route and the settings change. */
import { computed, effect, untracked } from "@preact/signals";
import { turned } from "../board/geometry";
import { showSet } from "../board/sets/shown";
import { Idle } from "../browser/idle";
import type { App } from "../features/app";
import { isAbort } from "../go/thread";
import { language, switchLanguage } from "../messages";
import { isEmbedded, type ScreenName } from "../route/route";
import { awaitsReview, mayChange } from "../storage/library-game";
import { later } from "./Screens";

/** The screens of a player's own game, on which the board stays as they have turned it. */
const turnable: ScreenName[] = ["play", "live", "record", "review"];

/** The screens on which nobody moves a stone, so that games can be reviewed behind them. */
const restful: ScreenName[] = [
  "start",
  "people",
  "lessons",
  "endgames",
  "progress",
  "games",
  "ladder",
];

/** Whoever sees a board embedded in another page has not. */
export function hasComeToPlay({ router }: App): boolean {
  return !isEmbedded(router.visit.route);
}

/** Starts the effects, and returns what stops each. */
export function keepInStep(app: App): (() => void)[] {
  const { game, library, local, router, settings } = app;
  const playing = computed(() => hasComeToPlay(app));
  let lastChosen = settings.chosen.language;
  return [
    effect(() => {
      if (playing.value) untracked(() => game.open());
    }),
    effect(() => {
      const { screen } = router.visit.route;
      turned.value = settings.chosen.turned && playing.value && turnable.includes(screen);
    }),
    computed(() => settings.chosen.set).subscribe((set) => void showSet(set)),
    // Another tab may choose a language too.
    computed(() => settings.chosen.language).subscribe((tag) => {
      if (tag && tag !== lastChosen && tag !== language()) void switchLanguage(tag);
      lastChosen = tag;
    }),
    // Only a device that has played live, or has a live game from elsewhere, connects unasked.
    effect(() => {
      if (playing.value && (local.read("seats") || library.games?.some(mayChange)))
        void later().then(({ feedOf }) => feedOf(app), console.warn);
    }),
    keepReviewing(app),
  ];
}

/** Has finished games reviewed whenever no game or exercise needs the device. Leaving ends that work at once. */
function keepReviewing(app: App): () => void {
  const { game, library, router } = app;
  const wanted = computed(() => {
    const [{ screen }, view] = [router.visit.route, game.session?.view];
    const free =
      screen === "play" ? view?.end : restful.includes(screen) && view?.prompt !== "wait";
    return Boolean(free && library.games?.some(awaitsReview));
  });
  return effect(() => {
    if (!wanted.value) return undefined;
    const stop = new AbortController();
    const idle = new Idle(app.clock, stop.signal);
    idle
      .wait(stop.signal)
      .then(later)
      .then(({ reviewWhileIdle }) => reviewWhileIdle(app, idle, stop.signal))
      .catch((error) => isAbort(error) || console.warn(error));
    return () => stop.abort();
  });
}
