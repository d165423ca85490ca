import type { Format } from "./store";

export interface Progress {
  /** The names of the finished lessons. */
  lessons: string[];
  /** The keys of the puzzles that were solved with no wrong move and no hint. */
  solved: string[];
  /** The keys of those finished with either. */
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
