/** Puts Go's codes into words. */
import { other } from "../board/scene";
import { because } from "../coach/reasons";
import { t } from "../messages";
import type { Advice, Color, End, View } from "../protocol";

/** How a colour is spoken of. */
export function role({ settings, you }: View, color: Color): "you" | "computer" | "side" {
  if (settings.opponent === "person") return "side";
  return color === you ? "you" : "computer";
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

export function reason(view: View, { winner, reason }: End): string {
  if (reason === "drawLimit" || reason === "agreement") return t(`drawn.${reason}`);
  const loser = other(winner ?? view.scene.turn);
  return t(`lost.${role(view, loser)}.${reason}`, { loser: t(`color.${loser}`) });
}

export function advice(hint: Advice | "thinking"): string {
  if (hint === "thinking") return t("hint.thinking");
  const { move } = hint;
  const what = t(move.take ? "hint.take" : move.from ? "hint.move" : "hint.place", { ...move });
  return `${what} ${because(hint)}`.trim();
}
