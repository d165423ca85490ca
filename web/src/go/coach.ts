/** The program that teaches. It is fetched by the first screen that needs it. */

import { Program } from "./program";
import type { CoachCalls } from "./protocol";

export const coachProgram = new Program<keyof CoachCalls>(COACH_FILE, COACH_BYTES);

export const coach = coachProgram.now;
