/** Moves stones across the screen. The document always holds where they end up; this only shows the way. */
import type { Color, Point, Scene } from "../protocol";
import { type Spot, size } from "./geometry";
import { colors, hand } from "./scene";

const slideMillis = 200;
const placeMillis = 280;
const settleMillis = 130;

export interface Dropped {
  from: Point;
  at: Spot;
}

/**
 * Shows how `before` became `after`, or a dropped stone's way back if nothing changed. It returns
 * the milliseconds until the stones are at rest.
 */
export function showChange(
  set: HTMLElement,
  before: Scene,
  after: Scene,
  dropped: Dropped | undefined,
): number {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
  if (dropped) {
    const moved = before !== after && after.last.from === dropped.from;
    const stone = stoneOn(set, moved ? after.last.to : dropped.from, before.turn);
    return glide(stone, onScreen(set, dropped.at), moved ? settleMillis : slideMillis);
  }
  const durations = colors.map((color) => {
    const [to, ...more] = after[color].board.filter(
      (point) => !before[color].board.includes(point),
    );
    const [from] = before[color].board.filter((point) => !after[color].board.includes(point));
    if (!to || more.length > 0) return 0;
    const stone = stoneOn(set, to, color);
    if (from) return glide(stone, centre(set.querySelector(`[data-point="${from}"]`)), slideMillis);
    if (after[color].hand >= before[color].hand) return 0;
    const slot = set.querySelectorAll(`[data-hand="${color}"] .slot`)[after[color].hand];
    return glide(stone, centre(slot), placeMillis);
  });
  return Math.max(...durations);
}

function stoneOn(set: HTMLElement, point: Point, color: Color): Element | null {
  return set.querySelector(
    point === hand ? `[data-hand="${color}"] .next .stone` : `[data-point="${point}"] > .stone`,
  );
}

function onScreen(set: HTMLElement, { x, y }: Spot): Spot | undefined {
  const box = set.querySelector(".board")?.getBoundingClientRect();
  return box && { x: box.x + (x * box.width) / size, y: box.y + (y * box.height) / size };
}

function centre(element: Element | null | undefined): Spot | undefined {
  const box = element?.getBoundingClientRect();
  return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : undefined;
}

function glide(stone: Element | null, from: Spot | undefined, duration: number): number {
  const to = centre(stone);
  if (!stone || !from || !to) return 0;
  const transform = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"];
  stone.animate({ transform }, { duration, easing: "cubic-bezier(0.3, 0.1, 0.2, 1)" });
  return duration;
}
