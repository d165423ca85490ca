/** Puts Go's reasons and verdicts into words and marks. */
import { other } from "../board/scene";
import type { Advice, Color, Point, Worth } from "../go/protocol";
import { t } from "../messages";
import { because } from "./sentences";

/** A sentence about a move, which it names. */
export function explain(advice: Advice): string {
  const move = advice.line[0]?.name ?? "";
  if (advice.kind !== "line") return t(`reason.${advice.kind}`, { move });
  return `${move}. ${because(advice)}`.trim();
}

/** Where no simple reason is true, the points of the line are numbered in the order of play. */
export function lineNumber(advice: Advice | null, point: Point): string | undefined {
  if (advice?.kind !== "line" || advice.line.length < 2) return undefined;
  const numbers = advice.line.flatMap(({ to }, i) => (to === point ? [i + 1] : []));
  return numbers.join(", ") || undefined;
}

/** Where a verdict comes from: the tables, or Master. */
export type Source = "exact" | "estimated";

export function source({ exact }: { exact: boolean }): Source {
  return exact ? "exact" : "estimated";
}

/** Says how a position stands, given its worth to one side. */
export function outlook(side: Color, worth: Worth, basis: Source | "over"): string {
  const winner = t(`color.${worth === "win" ? side : other(side)}`);
  return t(`outlook.${basis}.${worth === "draw" ? "draw" : "win"}`, {
    winner,
  });
}
