import type { Format } from "./store";

export interface Progress {
  /** The names of the finished lessons, and "drill." with the name of each finished drill. */
  lessons: string[];
  /** The keys of the puzzles that were solved with no wrong move and no hint. */
  solved: string[];
  /** The keys of the puzzles that were finished after a wrong move or a hint. */
  helped: string[];
}

export const progressFormat: Format<Progress> = {
  key: "progress",
  version: 1,
  maxLength: 2_000_000,
  empty: { lessons: [], solved: [], helped: [] },
  valid: ({ lessons, solved, helped }) =>
    [lessons, solved, helped].every((list) => list.every((name) => typeof name === "string")),
};
