/** Look-ups in a scene. Go has decided everything in it. */
import type { Color, Move, Point, Scene } from "../go/protocol";

/** The `from` of a stone that comes out of the hand. */
export const hand: Point = "";

export const noMove: Move = { from: hand, to: "", take: "" };

export const colors: readonly Color[] = ["white", "black"];

export function other(color: Color): Color {
  return color === "white" ? "black" : "white";
}

export function stoneAt(scene: Scene, point: Point): Color | undefined {
  return colors.find((color) => scene[color].board.includes(point));
}

/** The points that a stone can reach. There are none if it may not move. */
export function targets(scene: Scene, from: Point | null): Point[] {
  return scene.targets.find((step) => step.from === from)?.to ?? [];
}

/** What is left to play of a whole move: only its capture, if the stone has already moved. */
export function restOf(move: Move, scene: Scene): Move {
  return scene.takeable.length > 0 ? { ...move, from: "", to: "" } : move;
}

/** The points of all the stones on the board. */
export function stonesOf({ white, black }: Scene): Point[] {
  return [...white.board, ...black.board];
}
