import type { ComponentType } from "preact";
import { Game } from "./game/Game";
import { screen } from "./screen";
import { Start } from "./start/Start";
import { Arrival } from "./ui/Arrival";
import { keepFocus } from "./ui/focus";
import { lazy } from "./ui/lazy";
import { Toast } from "./ui/Toast";

function aside(name: keyof typeof import("./aside")): ComponentType {
  return lazy(async () => (await import("./aside"))[name]);
}

const screens = {
  start: Start,
  game: Game,
  review: aside("Review"),
  analysis: aside("Analysis"),
  lessons: aside("Lessons"),
  puzzles: aside("Puzzles"),
  games: aside("Games"),
  open: aside("Reader"),
  record: aside("Record"),
} satisfies Record<string, ComponentType>;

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
