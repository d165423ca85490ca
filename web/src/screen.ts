import { signal } from "@preact/signals";
import type { ScreenName } from "./screens";

/** The screen on show. Set it to go to another. */
export const screen = signal<ScreenName>("start");

let home: ScreenName = "start";
screen.subscribe((name) => {
  if (atHome()) home = name;
});

/** Whether the start screen or the game is on show. */
export function atHome(): boolean {
  return screen.value === "start" || screen.value === "game";
}

/** Returns a handler that goes to a screen. */
export function goTo(name: ScreenName): () => void {
  return () => {
    screen.value = name;
  };
}

/** Goes back to the start screen or the game, whichever the player came from. */
export function leave(): void {
  screen.value = home;
}
