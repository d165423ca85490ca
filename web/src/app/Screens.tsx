import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Speaker, SpeakerContext } from "../board/sound";
import { addStyles } from "../browser/styles";
import type { App } from "../features/app";
import { loadLaterMessages } from "../messages";
import { RouterContext } from "../route/hooks";
import type { ScreenName } from "../route/route";
import { Play } from "../screens/play/Play";
import type { ScreenProps } from "../screens/screen";
import { Start } from "../screens/start/Start";
import { LoadingBar } from "../ui/LoadingBar";
import { lazy } from "../ui/lazy";
import { Toast } from "../ui/Toast";

let stylesAndMessages: Promise<unknown> | undefined;

/** Loads the screens of later.ts, with their styles and messages. */
export async function later() {
  stylesAndMessages ??= Promise.all([
    addStyles(new URL(LATER_STYLES, import.meta.url)),
    loadLaterMessages(),
  ]);
  return (await Promise.all([import("./later"), stylesAndMessages]))[0];
}

const screens: { [Name in ScreenName]: ComponentType<ScreenProps<Name>> } = {
  start: Start,
  play: Play,
  ladder: lazy(async () => (await later()).Ladder),
  variants: lazy(async () => (await later()).Variants),
  friend: lazy(async () => (await later()).Friend),
  live: lazy(async () => (await later()).Live),
  seats: lazy(async () => (await later()).Seats),
  lessons: lazy(async () => (await later()).Lessons),
  lesson: lazy(async () => (await later()).Lesson),
  puzzles: lazy(async () => (await later()).Puzzles),
  puzzle: lazy(async () => (await later()).Puzzle),
  mistake: lazy(async () => (await later()).Mistake),
  print: lazy(async () => (await later()).Print),
  openings: lazy(async () => (await later()).Openings),
  endgames: lazy(async () => (await later()).Endgames),
  endgame: lazy(async () => (await later()).Endgame),
  drill: lazy(async () => (await later()).Drill),
  games: lazy(async () => (await later()).Games),
  open: lazy(async () => (await later()).OpenGame),
  record: lazy(async () => (await later()).Record),
  review: lazy(async () => (await later()).Review),
  analysis: lazy(async () => (await later()).Analysis),
  setup: lazy(async () => (await later()).SetUp),
};

function Screen<Name extends ScreenName>(props: ScreenProps<Name>) {
  const Shown: ComponentType<ScreenProps<Name>> = screens[props.route.screen];
  return <Shown {...props} />;
}

/** Shows the screen that the route names. Each visit mounts it anew. */
export function Screens({ app, speaker }: { app: App; speaker: Speaker }) {
  const { id, route, state } = app.router.visit;
  useLayoutEffect(() => scrollTo(0, state.scroll ?? 0), [state]);
  return (
    <RouterContext.Provider value={app.router}>
      <SpeakerContext.Provider value={speaker}>
        <Screen key={id} app={app} route={route} />
        <LoadingBar />
        <Toast clock={app.clock} />
      </SpeakerContext.Provider>
    </RouterContext.Provider>
  );
}
