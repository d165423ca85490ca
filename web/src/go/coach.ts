/** The program for records, reviews and puzzles. A game does without it, so it is fetched on demand. */
import { Program } from "./program";
import type { CoachCalls } from "./protocol";

export const coachProgram = new Program<keyof CoachCalls>(COACH_FILE, COACH_BYTES);

export const coach = coachProgram.now;
