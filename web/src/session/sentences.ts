/** Puts Go's codes into words. */
import { other } from "../board/scene";
import type { Advice, Color, End, View } from "../go/protocol";
import { t } from "../messages";

/** How a colour is spoken of. */
export function role({ seats, you }: View, color: Color): "you" | "computer" | "side" {
  return seats[color].kind === "computer" ? "computer" : color === you ? "you" : "side";
}

/** What to do now. */
export function prompt(view: View): string {
  const { prompt, scene } = view;
  if (prompt === "over") return "";
  if (prompt === "wait") return t(scene.takeable.length > 0 ? "computer.mill" : "computer.wait");
  const first = prompt === "place" && scene[scene.turn].board.length === 0;
  return t(`${role(view, scene.turn) === "you" ? "you" : "side"}.${first ? "first" : prompt}`, {
    mover: t(`color.${scene.turn}`),
    other: t(`adjective.${other(scene.turn)}`),
  });
}

/** What has just happened, where that is worth saying. */
export function news(view: View): string {
  const { news, scene } = view;
  if (!news || view.prompt === "wait") return "";
  const actor = scene.takeable.length > 0 ? scene.turn : other(scene.turn);
  return t(`${role(view, actor)}.${news}`, { actor: t(`color.${actor}`), take: scene.last.take });
}

export function result(view: View, { winner }: End): string {
  return winner ? t(`end.${role(view, winner)}`, { winner: t(`color.${winner}`) }) : t("end.draw");
}

export function reason(view: View, { winner, reason, quiet }: End): string {
  if (reason === "drawLimit") return t("drawn.drawLimit", { count: quiet });
  if (reason === "agreement") return t("drawn.agreement");
  const loser = other(winner ?? view.scene.turn);
  return t(`lost.${role(view, loser)}.${reason}`, { loser: t(`color.${loser}`) });
}

export function advice(hint: Advice | "thinking"): string {
  if (hint === "thinking") return t("hint.thinking");
  const { move } = hint;
  const what = t(move.take ? "hint.take" : move.from ? "hint.move" : "hint.place", { ...move });
  return `${what} ${because(hint)}`.trim();
}

/** A sentence about a move that has just been named. It is empty if there is nothing to say. */
export function because({ kind, line }: Advice): string {
  if (kind !== "line") return t(`reason.${kind}`, { move: t("reason.that") });
  // The hyphen that does not break keeps each move on one line.
  const rest = line.slice(1).map(({ name }) => name.replace("-", "\u2011"));
  return rest.length > 0 ? t("reason.line", { line: rest.join(", ") }) : "";
}
