/** The program that plays. Every screen needs it, so the page fetches it unasked. */
import { Program } from "./program";
import type { GameCalls } from "./protocol";
import { rehearse } from "./rehearsal";

export const core = new Program<keyof GameCalls>(GAME_FILE, GAME_BYTES, rehearse);

export const { now: go, later: goLater, ready: goReady, load: loadGo, loading, arrived } = core;
