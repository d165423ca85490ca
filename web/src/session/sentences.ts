/** Puts Go's codes into words. */
import { colors, other } from "../board/scene";
import type { Advice, Color, End, Move, Reason, View } from "../go/protocol";
import { t } from "../messages";
import { opponentName } from "../messages/opponents";
import { reasonText } from "./reasons";

const draws = ["drawLimit", "fullBoard", "repetition", "agreement"] as const;

/** What a side is called, where it is neither the player nor the computer. */
export type Names = (color: Color) => string;

export const byColor: Names = (color) => t(`color.${color}`);

/** Which form of a message a colour takes: "you", "the computer" or its name. */
export function role({ seats, you }: View, color: Color): "you" | "computer" | "side" {
  return seats[color].kind === "computer" ? "computer" : color === you ? "you" : "side";
}

/** What to do now. */
export function prompt(view: View): string {
  const { prompt, scene } = view;
  if (prompt === "over") return "";
  if (prompt === "wait") return t(scene.takeable.length > 0 ? "computer.mill" : "computer.wait");
  const addressed = role(view, scene.turn) === "you" ? "you" : "side";
  // A player is told their colour at their first stone, but only one side begins.
  const placed = addressed === "you" ? [scene.turn] : colors;
  const first = prompt === "place" && placed.every((color) => scene[color].board.length === 0);
  return t(`${addressed}.${first ? "first" : prompt}`, {
    mover: t(`color.${scene.turn}`),
    other: t(`adjective.${other(scene.turn)}`),
  });
}

/** What has just happened, where that is worth saying. */
export function news(view: View, name = byColor): string {
  const { news, scene } = view;
  if (!news || view.prompt === "wait") return "";
  if (news === "repeated" || news === "tookByRule") return t(`news.${news}`);
  const actor = scene.takeable.length > 0 ? scene.turn : other(scene.turn);
  return t(`${role(view, actor)}.${news}`, { actor: name(actor), take: scene.last.take });
}

/** Whether a game has ended as well as it could for a person here. */
export function isVictory({ end, seats, triumph }: View): boolean {
  return triumph || (!!end?.winner && seats[end.winner].kind === "here");
}

export function result(view: View, { winner }: End, name = byColor): string {
  if (view.triumph) return t("end.triumph");
  return winner ? t(`end.${role(view, winner)}`, { winner: name(winner) }) : t("end.draw");
}

export function isDraw(reason: Reason): reason is (typeof draws)[number] {
  return draws.some((draw) => draw === reason);
}

export function drawnBy({ reason, quiet }: End): string {
  if (reason === "drawLimit") return t("drawn.drawLimit", { count: quiet });
  return t(`drawn.${isDraw(reason) ? reason : "agreement"}`);
}

export function reason(view: View, end: End, name = byColor): string {
  const { winner, reason } = end;
  if (view.triumph) return t("drawn.triumph", { opponent: opponentName(view.opponent) });
  if (isDraw(reason)) return drawnBy(end);
  const loser = other(winner ?? view.scene.turn);
  return t(`lost.${role(view, loser)}.${reason}`, { loser: name(loser) });
}

export function advice(hint: Advice | "thinking", you: Color | null): string {
  if (hint === "thinking") return t("hint.thinking");
  // A cause needs most of the status line, so the move is then only named.
  const move = hint.cause ? t("hint.short", { move: hint.name }) : hintText(hint.move);
  return `${move} ${reasonText(hint, you)}`.trim();
}

/** Says which move a hint has ringed on the board. */
export function hintText(move: Move): string {
  return t(move.take ? "hint.take" : move.from ? "hint.move" : "hint.place", { ...move });
}
