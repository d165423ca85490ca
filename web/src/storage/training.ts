import { day } from "../browser/dates";
import { goalValues, type OwnPuzzle, type Skill } from "../go/protocol";
import type { Format } from "./store";

/** A position in which the player went wrong, which comes back as a puzzle. */
export interface Mistake extends OwnPuzzle {
  /** How many times in a row it has been put right. */
  streak: number;
  /** When it comes back, in milliseconds since 1970. One that is learnt has no such time. */
  due: number | null;
}

export interface Training {
  skill: Skill;
  mistakes: Mistake[];
  /** The dates on which that day's puzzle was solved, such as 2027-01-31. */
  days?: string[] | undefined;
}

export const trainingFormat: Format<Training> = {
  key: "training",
  version: 1,
  maxLength: 1_000_000,
  empty: { skill: { rating: 0, tried: 0 }, mistakes: [] },
  valid: ({ skill, mistakes, days = [] }) =>
    [skill.rating, skill.tried].every(isCount) &&
    mistakes.every(isMistake) &&
    days.every((date) => typeof date === "string"),
};

function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}

function isMistake({ link, goal, answers, streak, due }: Mistake): boolean {
  return (
    [link, ...answers].every((text) => typeof text === "string") &&
    answers.length > 0 &&
    goalValues.includes(goal) &&
    [streak, due ?? 0].every(isCount)
  );
}

/** Adds the mistakes and days that are new, and takes the rating that rests on more puzzles. */
export function merged(have: Training, more: Partial<Training>): Training {
  const known = new Set(have.mistakes.map(({ link }) => link));
  const added = (more.mistakes ?? []).filter(({ link }) => !known.has(link) && known.add(link));
  const skill = more.skill && more.skill.tried > have.skill.tried ? more.skill : have.skill;
  const days = more.days ? [...new Set([...(have.days ?? []), ...more.days])] : have.days;
  return { skill, mistakes: [...have.mistakes, ...added], days };
}

/** The player's own date, so many days ago. */
export function dateAgo(days: number): string {
  const date = new Date();
  return day(date.setDate(date.getDate() - days)).join("-");
}

/** For how many days in a row the day's puzzle has been solved. Today's may still be to come. */
export function streakOf({ days }: Training): { length: number; today: boolean } {
  const solved = new Set(days);
  const today = solved.has(dateAgo(0));
  let length = 0;
  while (solved.has(dateAgo(today ? length : length + 1))) length++;
  return { length, today };
}

export function dueNow({ mistakes }: Training): Mistake[] {
  return mistakes.filter(({ due }) => due !== null && due <= Date.now());
}
