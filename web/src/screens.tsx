import type { ComponentType } from "preact";
import { screen } from "./screen";
import { Start } from "./start/Start";
import { Arrival } from "./ui/Arrival";
import { keepFocus } from "./ui/focus";
import { lazy } from "./ui/lazy";
import { Toast } from "./ui/Toast";

/** Every screen. Only the start screen is in the first download. */
const screens = {
  start: Start,
  game: lazy(async () => (await import("./game/Game")).Game),
  review: lazy(async () => (await import("./coach/Review")).Review),
  analysis: lazy(async () => (await import("./coach/Analysis")).Analysis),
  lessons: lazy(async () => (await import("./learn/Lessons")).Lessons),
  puzzles: lazy(async () => (await import("./learn/Puzzles")).Puzzles),
  games: lazy(async () => (await import("./records/Games")).Games),
  open: lazy(async () => (await import("./records/Reader")).Reader),
  record: lazy(async () => (await import("./records/Record")).Record),
} satisfies Record<string, ComponentType>;

screens.game.preload();
keepFocus(document.body);

export type ScreenName = keyof typeof screens;

export function App() {
  const Screen = screens[screen.value];
  return (
    <>
      <Screen />
      <Arrival />
      <Toast />
    </>
  );
}
