import { signal } from "@preact/signals";
import type { ScreenName } from "./screens";

/** The screen on show. Set it to go to another. */
export const screen = signal<ScreenName>("start");
