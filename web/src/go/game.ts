/** The program that plays. Every screen needs it, so the page fetches it at start-up. */
import { Program } from "./program";
import type { GameCalls } from "./protocol";
import { warmUp } from "./warm-up";

export const gameProgram = new Program<keyof GameCalls>(GAME_FILE, GAME_BYTES, warmUp);

export const {
  now: go,
  later: goLater,
  ready: goReady,
  load: loadGo,
  loading,
  arrived,
} = gameProgram;
