/** The puzzles that the site offers, the sets that they fall into, and the one being solved. */
import { signal } from "@preact/signals";
import { go, goReady } from "../go/core";
import { t } from "../messages";
import { kindValues, type ListedPuzzle, type Task } from "../protocol";
import { Exercise } from "./exercise";
import { progress } from "./progress";

export interface Collection {
  file: string;
  puzzles: ListedPuzzle[];
  daily: ListedPuzzle;
}

export interface PuzzleSet {
  name: string;
  puzzles: ListedPuzzle[];
}

export interface Solving {
  puzzle: ListedPuzzle;
  /** Where the next puzzle comes from. */
  set: PuzzleSet;
  exercises: Exercise[];
}

export const collection = signal<Collection | "failed" | null>(null);
/** It outlives the screen, so that the analysis board leads back to the same puzzle. */
export const solving = signal<Solving | null>(null);

/** Fetches the puzzles if need be, and finds today's. */
export async function loadPuzzles(): Promise<void> {
  const known = collection.value === "failed" ? null : collection.value;
  collection.value = known;
  try {
    const [file] = await Promise.all([known?.file ?? fetchFile(), goReady]);
    const today = new Date();
    const date = { year: today.getFullYear(), month: today.getMonth() + 1, day: today.getDate() };
    const { puzzles, daily } = go("puzzle.list", { file, ...date });
    collection.value = puzzles[daily] ? { file, puzzles, daily: puzzles[daily] } : "failed";
  } catch (error) {
    console.warn(error);
    collection.value = "failed";
  }
}

async function fetchFile(): Promise<string> {
  const response = await fetch(new URL("../puzzles.txt", import.meta.url));
  if (!response.ok) throw new Error(`puzzles.txt: status ${response.status}`);
  return response.text();
}

export function tasksOf({ file }: Collection, { key }: ListedPuzzle): Task[] {
  return go("puzzle.tasks", { file, key });
}

export function solve(all: Collection, set: PuzzleSet, puzzle = nextIn(set)): void {
  if (!puzzle) return;
  solving.value = { puzzle, set, exercises: tasksOf(all, puzzle).map((it) => new Exercise(it)) };
}

/** The next puzzle after the present one: a new one, or else one that needed help, or else any. */
function nextIn({ puzzles }: PuzzleSet): ListedPuzzle | undefined {
  const { solved, helped } = progress.value;
  const at = puzzles.findIndex(({ key }) => key === solving.value?.puzzle.key);
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(0, at))];
  const unsolved = others.filter(({ key }) => !solved.includes(key));
  return (
    unsolved.find(({ key }) => !helped.includes(key)) ?? unsolved[0] ?? others[0] ?? puzzles[0]
  );
}

const grades = [1, 2, 3, 4, 5] as const;

export function gradeName({ grade }: ListedPuzzle): string {
  return t(`difficulty.${grades[grade - 1] ?? 1}`);
}

/** The sets by grade, by phase and by theme. An empty one is left out. */
export function setsOf({ puzzles }: Collection) {
  const set = (name: string, holds: (puzzle: ListedPuzzle) => boolean): PuzzleSet[] =>
    puzzles.some(holds) ? [{ name, puzzles: puzzles.filter(holds) }] : [];
  return {
    grade: grades.flatMap((n) => set(t(`difficulty.${n}`), ({ grade }) => grade === n)),
    phase: [
      ...set(t("puzzles.placing"), ({ placing }) => placing),
      ...set(t("puzzles.moving"), ({ placing }) => !placing),
    ],
    theme: kindValues.flatMap((kind) => set(t(`theme.${kind}`), ({ theme }) => theme === kind)),
  };
}
