/** Puts Go's reasons, causes and verdicts into words. */
import { other } from "../board/scene";
import type { Advice, Cause, Certainty, Color, Cost, Verdict } from "../go/protocol";
import { t } from "../messages";

/** A sentence about a move that the board shows. It is empty if there is nothing to say. */
export function because({ kind, cause, prevents }: Advice, you: Color | null): string {
  if (cause) return t(prevents ? "why.danger" : "why.plan", { idea: ideaOf(cause, you) });
  return kind === "line" ? "" : t(`reason.${kind}`);
}

export function ideaOf({ idea, side }: Cause, you: Color | null): string {
  if (idea === "line") return "";
  return t(`why.${idea}.${side === you ? "you" : "side"}`, { side: t(`color.${side}`) });
}

/** What a board must show while `because` is said, which may speak of "the marked mill". */
export function marksOf(advice: Advice | null | undefined) {
  return { marked: advice?.points ?? [], markedMill: advice?.cause?.mill ?? [] };
}

export function costOf({ loser, blocked, moves, forced }: Cost, you: Color | null): string {
  const [what, how] = [blocked ? "blocked" : "stone", forced ? "forced" : "shown"] as const;
  const values = { side: t(`color.${loser}`), count: moves };
  return t(`cost.${what}.${how}.${loser === you ? "you" : "side"}`, values);
}

export function certaintyOf(verdict: Verdict): Certainty {
  return verdict.startsWith("exact") ? "exact" : "estimated";
}

/** A verdict's value, which may be a guess. It chooses colours and shapes; words need the whole verdict. */
export function likeliest(verdict: Verdict): "win" | "draw" | "loss" {
  return verdict.endsWith("win") ? "win" : verdict.endsWith("draw") ? "draw" : "loss";
}

/** Says how a position stands, given the verdict for one side. */
export function outlook(side: Color, verdict: Verdict, over = false): string {
  const [value, basis] = [likeliest(verdict), over ? "over" : certaintyOf(verdict)] as const;
  const winner = t(`color.${value === "win" ? side : other(side)}`);
  return t(`outlook.${basis}.${value === "draw" ? "draw" : "win"}`, { winner });
}
