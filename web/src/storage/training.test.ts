import { afterEach, expect, test, vi } from "vitest";
import { merged, streakOf, trainingFormat } from "./training";

afterEach(() => vi.useRealTimers());

const on = (...days) => ({ ...trainingFormat.empty, days });

test.each([
  [[], 0, false],
  [["2028-03-01"], 1, true],
  [["2028-02-28", "2028-02-29", "2028-03-01"], 3, true],
  [["2028-02-26", "2028-02-28", "2028-02-29"], 2, false],
  [["2028-02-27", "2028-02-28"], 0, false],
])("on the first of March, %j is a streak of %d", (days, length, today) => {
  vi.setSystemTime(new Date(2028, 2, 1, 0, 5));
  expect(streakOf(on(...days))).toEqual({ length, today });
});

test("the days of two devices add up", () => {
  const both = merged(on("2028-02-28", "2028-03-01"), on("2028-02-29", "2028-03-01"));
  expect(both.days.toSorted()).toEqual(["2028-02-28", "2028-02-29", "2028-03-01"]);
});
