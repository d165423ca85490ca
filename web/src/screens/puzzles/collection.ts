/** The puzzles that the site offers, and the sets that they fall into. */

import type { App } from "../../features/app";
import { coach } from "../../go/coach";
import {
  type Color,
  type Goal,
  kindValues,
  type ListedPuzzle,
  type PicturedPuzzle,
  type Question,
  variantValues,
} from "../../go/protocol";
import { t } from "../../messages";
import { gameName, usualGames } from "../../session/terms";
import type { Progress } from "../../storage/progress";
import { dateOf } from "../../storage/training";

export interface Collection {
  file: string;
  puzzles: ListedPuzzle[];
  daily: ListedPuzzle;
  /** The date whose puzzle that is. */
  day: string;
}

export interface PuzzleSet {
  /** What an address calls it. The set of all puzzles has none. */
  id?: string;
  name: string;
  puzzles: ListedPuzzle[];
}

/** Reads a puzzle file, and finds today's puzzle. */
export function collectionOf(file: string): Collection {
  const today = new Date();
  const date = { year: today.getFullYear(), month: today.getMonth() + 1, day: today.getDate() };
  const puzzles = coach("puzzle.list", { file, ...date });
  const daily = puzzles.find(({ wait }) => wait === 0);
  if (!daily) throw new Error("there is no puzzle for today");
  return { file, puzzles, daily, day: dateOf(today.getTime()) };
}

export function questionsOf({ file }: Collection, { key }: ListedPuzzle): Question[] {
  return coach("puzzle.questions", { file, key });
}

export function picturesOf({ file }: Collection, keys: string[]): PicturedPuzzle[] {
  return coach("puzzle.pictures", { file, keys });
}

export function finished({ solved, helped }: Progress): Set<string> {
  return new Set([...solved, ...helped]);
}

/** The puzzles of so many coming days are kept back while there are others. */
const daysKeptBack = 30;

/**
 * The key of the next puzzle that fits the player: a new one, or else one that needed help, or else
 * any. Those whose day is furthest off come first, so that no day's puzzle is spoilt.
 */
export function nextIn(set: PuzzleSet, { progress, training }: App, after = ""): string {
  const puzzles = [...set.puzzles].sort((a, b) => b.wait - a.wait);
  const at = puzzles.findIndex(({ key }) => key === after);
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(0, at))];
  const without = (keys: Set<string>) => others.filter(({ key }) => !keys.has(key));
  const fresh = without(finished(progress.data));
  const choice =
    [
      fresh.filter(({ wait }) => wait > daysKeptBack),
      fresh,
      without(new Set(progress.data.solved)),
    ].find((it) => it.length > 0) ?? others;
  const ratings = choice.map(({ rating }) => rating);
  return choice[coach("puzzle.fit", { skill: training.data.skill, ratings })]?.key ?? after;
}

const grades = [1, 2, 3, 4, 5] as const;

export function gradeName({ grade }: ListedPuzzle): string {
  return t(`difficulty.${grades[grade - 1] ?? 1}`);
}

export function goalOf(goal: Goal, turn: Color): string {
  return t(`puzzle.${goal}`, { mover: t(`color.${turn}`) });
}

function usualOf({ puzzles }: Collection): ListedPuzzle[] {
  return puzzles.filter(({ variant }) => usualGames.includes(variant));
}

/** The usual game's sets by grade, by phase and by theme, and one for each other game. An empty one is left out. */
export function setsOf(all: Collection) {
  const usual = usualOf(all);
  const set = (
    id: string,
    name: string,
    holds: (puzzle: ListedPuzzle) => boolean,
    among = usual,
  ): PuzzleSet[] => (among.some(holds) ? [{ id, name, puzzles: among.filter(holds) }] : []);
  return {
    grade: grades.flatMap((n) => set(`grade${n}`, t(`difficulty.${n}`), (it) => it.grade === n)),
    phase: [
      ...set("placing", t("puzzles.placing"), ({ placing }) => placing),
      ...set("moving", t("puzzles.moving"), ({ placing }) => !placing),
    ],
    theme: kindValues.flatMap((kind) => set(kind, t(`theme.${kind}`), (it) => it.theme === kind)),
    game: variantValues
      .filter((variant) => !usualGames.includes(variant))
      .flatMap((game) => set(game, gameName(game), (it) => it.variant === game, all.puzzles)),
  };
}

/** The set that an address names, or else the usual game's puzzles. */
export function setNamed(all: Collection, id: string | undefined): PuzzleSet {
  const sets = Object.values(setsOf(all)).flat();
  return sets.find((set) => set.id === id) ?? { name: t("puzzles.title"), puzzles: usualOf(all) };
}
