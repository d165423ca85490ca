import { day } from "../browser/dates";
import type { OwnPuzzle, Skill } from "../go/protocol";
import type { Format } from "./store";

/** A position in which the player went wrong, which comes back as a puzzle. */
export interface StoredMistake extends OwnPuzzle {
  /** How many times in a row it has been solved without help. */
  streak: number;
  /** When it comes back, in milliseconds since 1970. It is null if it never will. */
  due: number | null;
}

export interface Training {
  skill: Skill;
  mistakes: StoredMistake[];
  /** The dates whose puzzle of the day was solved, such as 2027-01-31. */
  days: string[];
  /** The keys of the unfinished puzzles whose first try failed. Further tries do not move the rating. */
  missed: string[];
  /** The puzzle rating after each of the latest first tries. */
  ratings?: number[];
  /** When the latest positions of any kind were solved, in milliseconds since 1970. */
  practised?: number[];
}

/** How many entries those two lists keep. */
export const historyLength = 21;

export const trainingFormat: Format<Training> = {
  key: "training",
  version: 2,
  maxLength: 1_000_000,
  empty: { skill: { rating: 0, tried: 0 }, mistakes: [], days: [], missed: [] },
  valid: ({ skill, mistakes, days, missed, ratings = [], practised = [] }) =>
    [skill.rating, skill.tried, ...ratings, ...practised].every(isCount) &&
    mistakes.every(isMistake) &&
    [days, missed].every((list) => list.every((text) => typeof text === "string")),
  upgrades: {
    // Version 1 has no `missed`. Its mistakes have a `goal` and `answers`, which Go works out afresh.
    1: ({ skill, mistakes, days = [] }) => ({
      skill,
      mistakes: mistakes.map(({ link, streak, due }) => ({ link, played: "", streak, due })),
      days,
      missed: [],
    }),
  },
};

function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}

function isMistake({ link, played, streak, due }: StoredMistake): boolean {
  return (
    [link, played].every((text) => typeof text === "string") && [streak, due ?? 0].every(isCount)
  );
}

/** Adds what is new in `more`. Of two ratings it keeps the one that is based on more puzzles. */
export function merged(have: Training, more: Partial<Training>): Training {
  const known = new Set(have.mistakes.map(({ link }) => link));
  const added = (more.mistakes ?? []).filter(({ link }) => !known.has(link) && known.add(link));
  const { skill = have.skill, ratings } = (more.skill?.tried ?? 0) > have.skill.tried ? more : have;
  const times = [...new Set([...(have.practised ?? []), ...(more.practised ?? [])])];
  const practised =
    times.length > 0 ? times.sort((a, b) => a - b).slice(-historyLength) : undefined;
  const union = (list: "days" | "missed") => [...new Set([...have[list], ...(more[list] ?? [])])];
  const mistakes = [...have.mistakes, ...added];
  return { skill, mistakes, days: union("days"), missed: union("missed"), ratings, practised };
}

/** The date in the device's time zone, as `days` has it. */
export function dateOf(time: number): string {
  return day(time).join("-");
}

export function dateAgo(days: number): string {
  const date = new Date();
  return dateOf(date.setDate(date.getDate() - days));
}

/** For how many days in a row the day's puzzle has been solved. An unsolved today does not end it. */
export function streakOf({ days }: Training): { length: number; today: boolean } {
  const solved = new Set(days);
  const today = solved.has(dateAgo(0));
  let length = 0;
  while (solved.has(dateAgo(today ? length : length + 1))) length++;
  return { length, today };
}

export function isDue({ due }: StoredMistake): boolean {
  return due !== null && due <= Date.now();
}

export function dueNow({ mistakes }: Training): StoredMistake[] {
  return mistakes.filter(isDue);
}
