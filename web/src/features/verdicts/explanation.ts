/** Puts an explanation of a wrong move into words. */
import type { Cause, Color, Cost, Explanation } from "../../go/protocol";
import { type MessageId, t } from "../../messages";
import { causeText, likelyResult } from "../../session/reasons";

/** Whether the wrong move loses, as far as is known. Otherwise it only turns a win into a draw. */
export function loses({ after }: Explanation): boolean {
  return likelyResult(after) === "loss";
}

const sentences = (...parts: (string | false | null)[]) => parts.filter(Boolean).join(" ");

/** What the better move achieves, and then the plan that it begins, if there is one. */
export function betterText(why: Explanation, you: Color | null): [string, string] {
  const { code, better, played, plan } = why.merit;
  if (code === "none") return [t(loses(why) ? "explain.holds" : "explain.keepsWin"), ""];
  // The cost of a missed win is what the opponent escaped.
  const gain = !loses(why) && why.cost && costText(why.cost, you);
  return [
    t(`explain.merit.${code}`, { better, played }),
    plan
      ? sentences(why.betterMarks.outlook && t("explain.later"), causeText(plan, you), gain)
      : "",
  ];
}

/**
 * What is wrong with the move played, and what it leads to. The opponent's part comes second, so that
 * its numbered moves can stand before it. Both are empty if nothing may be told.
 */
export function playedText(why: Explanation, you: Color | null): [string, string] {
  const { cause, sequel, far, cost, better } = why;
  const idea = cause.ofMove ? sequel : cause;
  // A long line has said what it costs once it has named a mill, or counted the room.
  const said = (far && idea.mills.length > 0) || why.merit.delay > 0;
  const toldAlready = idea.code === "blockade" || (said && !cost?.forced);
  const ending = loses(why)
    ? cost && !toldAlready && costText(cost, you)
    : better && t("explain.slips");
  const rest = sentences(far && t("explain.later"), causeText(idea, you), ending);
  if (!cause.ofMove)
    return [better && !far && idea.code !== "line" ? t("explain.allows") : "", rest];
  const fault = faultText(cause, you);
  return cause.side === better?.scenes[1]?.turn ? ["", sentences(fault, rest)] : [fault, rest];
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
