/** The puzzles that the site offers, and the sets that they fall into. */
import { go } from "../../go/core";
import { type Color, kindValues, type ListedPuzzle, type Task } from "../../go/protocol";
import { t } from "../../messages";
import type { Progress } from "../../storage/progress";

export interface Collection {
  file: string;
  puzzles: ListedPuzzle[];
  daily: ListedPuzzle;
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
  const { puzzles, daily } = go("puzzle.list", { file, ...date });
  if (!puzzles[daily]) throw new Error("there is no puzzle for today");
  return { file, puzzles, daily: puzzles[daily] };
}

export function tasksOf({ file }: Collection, { key }: ListedPuzzle): Task[] {
  return go("puzzle.tasks", { file, key });
}

/** The key of the next puzzle: a new one, or else one that needed help, or else any. */
export function nextIn({ puzzles }: PuzzleSet, { solved, helped }: Progress, after = ""): string {
  const keys = puzzles.map(({ key }) => key);
  const at = keys.indexOf(after);
  const others = [...keys.slice(at + 1), ...keys.slice(0, Math.max(0, at))];
  const unsolved = others.filter((key) => !solved.includes(key));
  return unsolved.find((key) => !helped.includes(key)) ?? unsolved[0] ?? others[0] ?? after;
}

const grades = [1, 2, 3, 4, 5] as const;

export function gradeName({ grade }: ListedPuzzle): string {
  return t(`difficulty.${grades[grade - 1] ?? 1}`);
}

export function goal({ winning }: ListedPuzzle, turn: Color): string {
  return t(winning ? "puzzle.win" : "puzzle.save", { mover: t(`color.${turn}`) });
}

/** The sets by grade, by phase and by theme. An empty one is left out. */
export function setsOf({ puzzles }: Collection) {
  const set = (id: string, name: string, holds: (puzzle: ListedPuzzle) => boolean): PuzzleSet[] =>
    puzzles.some(holds) ? [{ id, name, puzzles: puzzles.filter(holds) }] : [];
  return {
    grade: grades.flatMap((n) => set(`grade${n}`, t(`difficulty.${n}`), (it) => it.grade === n)),
    phase: [
      ...set("placing", t("puzzles.placing"), ({ placing }) => placing),
      ...set("moving", t("puzzles.moving"), ({ placing }) => !placing),
    ],
    theme: kindValues.flatMap((kind) => set(kind, t(`theme.${kind}`), (it) => it.theme === kind)),
  };
}

/** The set that an address names, or else all puzzles. */
export function setNamed(all: Collection, id: string | undefined): PuzzleSet {
  const sets = Object.values(setsOf(all)).flat();
  return sets.find((set) => set.id === id) ?? { name: t("puzzles.title"), puzzles: all.puzzles };
}
