/** Puts Go's reasons, causes and verdicts into words. */
import { turned } from "../board/geometry";
import { other } from "../board/scene";
import type { Advice, Cause, Color, Cost, Worth } from "../go/protocol";
import { t } from "../messages";

/** A sentence about a move that the board shows. It is empty if there is nothing to say. */
export function because({ kind, cause, prevents }: Advice, you: Color | null): string {
  if (cause) return t(prevents ? "why.danger" : "why.plan", { idea: ideaOf(cause, you) });
  return kind === "line" ? "" : t(`reason.${kind}`);
}

const opposite = { left: "right", right: "left", top: "bottom", bottom: "top" } as const;

export function ideaOf({ idea, side, mill }: Cause, you: Color | null): string {
  if (idea === "line") return "";
  const seen = mill && (turned.value ? opposite[mill] : mill);
  const values = { side: t(`color.${side}`), mill: seen && t(`mill.${seen}`) };
  return t(`why.${idea}.${side === you ? "you" : "side"}`, values);
}

export function costOf({ loser, blocked, moves, forced }: Cost, you: Color | null): string {
  const [what, how] = [blocked ? "blocked" : "stone", forced ? "forced" : "shown"] as const;
  const values = { side: t(`color.${loser}`), count: moves };
  return t(`cost.${what}.${how}.${loser === you ? "you" : "side"}`, values);
}

/** Where a verdict comes from: the tables, or Master. */
export type Source = "exact" | "estimated";

export function source({ exact }: { exact: boolean }): Source {
  return exact ? "exact" : "estimated";
}

/** Says how a position stands, given its worth to one side. */
export function outlook(side: Color, worth: Worth, basis: Source | "over"): string {
  const winner = t(`color.${worth === "win" ? side : other(side)}`);
  return t(`outlook.${basis}.${worth === "draw" ? "draw" : "win"}`, { winner });
}
