/** Puts Go's reasons, causes and verdicts into words. */
import { other } from "../board/scene";
import type { Advice, Cause, Certainty, Color, Verdict } from "../go/protocol";
import { type MessageId, t } from "../messages";

/** Says why a move is good, or is empty. The board must show the marks of `marksOf` meanwhile. */
export function reasonText({ effect, cause, prevents }: Advice, you: Color | null): string {
  if (cause) return t(prevents ? "why.danger" : "why.plan", { idea: causeText(cause, you) });
  return effect === "line" ? "" : t(`reason.${effect}`);
}

/** Says by which idea a line wins. The faults of a move have their words in features/verdicts. */
export function causeText({ code, side }: Cause, you: Color | null): string {
  if (code === "line") return "";
  return t(`why.${code}.${side === you ? "you" : "side"}` as MessageId, {
    side: t(`color.${side}`),
  });
}

/** The points to mark for an advice, whose reason may speak of "the marked mill". */
export function marksOf(advice: Advice | null | undefined) {
  return { marked: advice?.points ?? [], markedMill: advice?.cause?.mill ?? [] };
}

export function certaintyOf(verdict: Verdict): Certainty {
  return verdict.startsWith("exact") ? "exact" : "estimated";
}

/** A verdict without its certainty. Use it for colours and shapes only: words must say how sure they are. */
export function likelyResult(verdict: Verdict): "win" | "draw" | "loss" {
  return verdict.endsWith("win") ? "win" : verdict.endsWith("draw") ? "draw" : "loss";
}

/** Says how a position stands, given the verdict for one side. */
export function outlook(side: Color, verdict: Verdict, over = false): string {
  const [value, basis] = [likelyResult(verdict), over ? "over" : certaintyOf(verdict)] as const;
  const winner = t(`color.${value === "win" ? side : other(side)}`);
  return t(`outlook.${basis}.${value === "draw" ? "draw" : "win"}`, { winner });
}
