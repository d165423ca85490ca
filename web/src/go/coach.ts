/** The program that teaches. It is fetched by the first screen that needs it. */

import { Background } from "./background";
import { Program } from "./program";
import type { CoachCalls } from "./protocol";

export const coachProgram = new Program<keyof CoachCalls>(COACH_FILE, COACH_BYTES);

export const coach = coachProgram.now;

/** Its worker, apart from the opponent's, which may be thinking about the game in progress. */
export const adviser = new Background(coachProgram);
