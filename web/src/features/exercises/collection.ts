/** The puzzles that the site offers, and the sets that they fall into. */

import { coach } from "../../go/coach";
import {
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
import type { App } from "../app";

export interface PuzzleSet {
  /** What an address calls it. The set of all puzzles has none. */
  id?: string;
  name: string;
  puzzles: ListedPuzzle[];
}

const grades = [1, 2, 3, 4, 5] as const;

/** A puzzle file, as Go has listed it on one day. */
export class Collection {
  readonly file: string;
  readonly puzzles: ListedPuzzle[];
  readonly daily: ListedPuzzle;
  /** The date for which `daily` was chosen. */
  readonly day: string;

  constructor(file: string) {
    const today = new Date();
    const date = { year: today.getFullYear(), month: today.getMonth() + 1, day: today.getDate() };
    this.file = file;
    this.day = dateOf(today.getTime());
    this.puzzles = coach("puzzle.list", { file, ...date });
    const daily = this.puzzles.find(({ daysUntilDaily }) => daysUntilDaily === 0);
    if (!daily) throw new Error("there is no puzzle for today");
    this.daily = daily;
  }

  questions({ key }: ListedPuzzle): Question[] {
    return coach("puzzle.questions", { file: this.file, key });
  }

  pictures(keys: string[]): PicturedPuzzle[] {
    return coach("puzzle.pictures", { file: this.file, keys });
  }

  /** The usual game's sets by grade, phase and theme, and one for each other game. None is empty. */
  sets() {
    const usual = this.puzzles.filter(isUsual);
    const set = (id: string, name: string, includes: Filter, among = usual): PuzzleSet[] =>
      among.some(includes) ? [{ id, name, puzzles: among.filter(includes) }] : [];
    return {
      grade: grades.flatMap((n) => set(`grade${n}`, t(`difficulty.${n}`), (it) => it.grade === n)),
      phase: [
        ...set("placing", t("puzzles.placing"), ({ placing }) => placing),
        ...set("moving", t("puzzles.moving"), ({ placing }) => !placing),
      ],
      theme: kindValues.flatMap((kind) => set(kind, t(`theme.${kind}`), (it) => it.theme === kind)),
      game: variantValues
        .filter((variant) => !usualGames.includes(variant))
        .flatMap((game) => set(game, gameName(game), (it) => it.variant === game, this.puzzles)),
    };
  }

  /** The set that an address names, or else all of the usual game's puzzles. */
  setNamed(id?: string): PuzzleSet {
    const sets = Object.values(this.sets()).flat();
    const all = { name: t("puzzles.title"), puzzles: this.puzzles.filter(isUsual) };
    return sets.find((set) => set.id === id) ?? all;
  }
}

type Filter = (puzzle: ListedPuzzle) => boolean;

const isUsual: Filter = ({ variant }) => usualGames.includes(variant);

export function finishedPuzzles({ solved, helped }: Progress): Set<string> {
  return new Set([...solved, ...helped]);
}

/** The daily puzzles of this many coming days are not offered while there are other new ones. */
const daysKeptBack = 30;

/**
 * The key of the next puzzle for the player's rating: a new one, or else one that needed help, or else
 * any. Those that will be the daily puzzle latest come first, so that a coming day's is not spoilt.
 */
export function nextPuzzleIn(set: PuzzleSet, { progress, training }: App, after = ""): string {
  const puzzles = [...set.puzzles].sort((a, b) => b.daysUntilDaily - a.daysUntilDaily);
  const at = puzzles.findIndex(({ key }) => key === after);
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(0, at))];
  const without = (keys: Set<string>) => others.filter(({ key }) => !keys.has(key));
  const fresh = without(finishedPuzzles(progress.data));
  const choice =
    [
      fresh.filter(({ daysUntilDaily }) => daysUntilDaily > daysKeptBack),
      fresh,
      without(new Set(progress.data.solved)),
    ].find((it) => it.length > 0) ?? others;
  const ratings = choice.map(({ rating }) => rating);
  return choice[coach("puzzle.fit", { skill: training.data.skill, ratings })]?.key ?? after;
}

export function gradeName({ grade }: ListedPuzzle): string {
  return t(`difficulty.${grades[grade - 1] ?? 1}`);
}
