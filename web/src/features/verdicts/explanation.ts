/** Puts an explanation of a wrong move into words. */
import type { Cause, Color, Cost, Explanation } from "../../go/protocol";
import { type MessageId, t } from "../../messages";
import { causeText, likelyResult } from "../../session/reasons";

/** Whether the wrong move loses, as far as is known. Otherwise it only turns a win into a draw. */
export function loses({ after }: Explanation): boolean {
  return likelyResult(after) === "loss";
}

const sentences = (...parts: (string | false | null)[]) => parts.filter(Boolean).join(" ");

/** What the better move achieves, and then the plan that it begins and where it leads. */
export function betterText(why: Explanation, you: Color | null): [string, string] {
  const { code, better, played, plan } = why.merit;
  const later = laterText(why, "better", you);
  if (code === "none")
    return [later ? "" : t(loses(why) ? "explain.holds" : "explain.keepsWin"), later];
  // The cost of a missed win is what the opponent escaped.
  const gain = !loses(why) && why.cost && costText(why.cost, you);
  const far = plan && why.betterMarks.steps.length === 0 && why.betterMarks.later.moves > 2;
  return [
    t(`explain.merit.${code}`, { better, played }),
    sentences(far && t("explain.later"), plan && causeText(plan, you), later, gain),
  ];
}

/**
 * What is wrong with the move played, and what it leads to. The opponent's part comes second, so that
 * its numbered moves can stand before it. Both are empty if nothing may be told.
 */
export function playedText(why: Explanation, you: Color | null): [string, string] {
  const { cause, sequel, far, cost, better } = why;
  const idea = cause.ofMove ? sequel : cause;
  const later = laterText(why, "played", you);
  const ending = loses(why)
    ? cost && idea.code !== "blockade" && costText(cost, you)
    : better && !(later && cause.ofMove) && t("explain.slips");
  const rest = sentences(far && t("explain.later"), causeText(idea, you), later, ending);
  if (better && !rest && !cause.ofMove) return ["", t("explain.loses")];
  if (!cause.ofMove)
    return [better && !far && idea.code !== "line" ? t("explain.allows") : "", rest];
  const fault = faultText(cause, you);
  return cause.side === better?.scenes[1]?.turn ? ["", sentences(fault, rest)] : [fault, rest];
}

/** What one of the two lines has led to, if that needs saying. */
function laterText(why: Explanation, line: "better" | "played", you: Color | null): string {
  const { told, hemmedIn, for: won, against: lost, slides } = why[`${line}Marks`].later;
  if (!told) return "";
  const [side, whose] = [t(`color.${why.counted}`), why.counted === you ? "you" : "side"] as const;
  if (why.measure === "crossings")
    return t(`explain.crossings.${whose}`, { side, own: won, other: lost });
  if (why.measure === "stones") {
    const none = line === "better" ? "kept" : "missed";
    const trade = won ? (lost ? "traded" : "won") : lost ? "lost" : none;
    return t(`explain.stones.${trade}.${whose}`, { side, count: won || lost, lost });
  }
  const room = hemmedIn ? (slides.length ? "short" : "none") : "enough";
  return t(`explain.room.${room}.${whose}`, { side, count: slides.length });
}

/** A hint never speaks of a move's faults, so their messages come with the later screens. */
function faultText({ code, side }: Cause, you: Color | null): string {
  const id = `explain.fault.${code}.${side === you ? "you" : "side"}`;
  return t(id as MessageId, { side: t(`color.${side}`) });
}

function costText({ loser, blocked, moves, forced }: Cost, you: Color | null): string {
  const [what, how] = [blocked ? "blocked" : "stone", forced ? "forced" : "shown"] as const;
  const values = { side: t(`color.${loser}`), count: moves };
  return t(`explain.cost.${what}.${how}.${loser === you ? "you" : "side"}`, values);
}
