/**
 * Moves stones across the screen. The document always holds where they end up; this only shows the
 * way. It measures nothing while it does, since that would lay the page out twice in one frame.
 */
import type { Color, Move, Point, Scene } from "../go/protocol";
import { type Spot, size, spotOf } from "./geometry";
import { colors, hand, other, targets } from "./scene";

const slideMillis = 200;
const placeMillis = 280;
const settleMillis = 130;
const easing = "cubic-bezier(0.3, 0.1, 0.2, 1)";

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export interface Dropped {
  from: Point;
  at: Spot;
}

/** What only the layout knows. */
export interface Survey {
  /** The length of one of the board's units, in pixels. */
  unit: number;
  /** Where each side's next stone lies in the tray, in the board's units. */
  hands: Partial<Record<Color, Spot>>;
}

/** Measures a board and its tray. That is cheap just after they have been painted. */
export function survey(set: HTMLElement | null): Survey {
  const board = set?.querySelector(".board")?.getBoundingClientRect() ?? new DOMRect();
  const found: Survey = { unit: board.width / size, hands: {} };
  for (const color of colors) {
    const box = set?.querySelector(`[data-hand="${color}"] .next`)?.getBoundingClientRect();
    if (!box?.width) continue;
    found.hands[color] = {
      x: (box.x + box.width / 2 - board.x) / found.unit,
      y: (box.y + box.height / 2 - board.y) / found.unit,
    };
  }
  return found;
}

/** Sends the stone in the air on a move's way, or fades the one to be taken. That needs nothing drawn again. */
export function showBeginning(
  set: HTMLElement,
  { unit, hands }: Survey,
  scene: Scene,
  { from, to, take }: Move,
): Animation | undefined {
  const duration = from === hand ? placeMillis : slideMillis;
  if (scene.takeable.includes(take))
    return stoneOn(set, take, other(scene.turn))?.animate({ opacity: [0.6, 0.6] }, duration);
  if (!targets(scene, from).includes(to)) return undefined;
  const end = spotOf(scene.variant, to);
  const start = (from === hand ? hands[scene.turn] : spotOf(scene.variant, from)) ?? end;
  const transform = [isStill() ? end : start, end].map(
    ({ x, y }) => `translate(${x * unit}px, ${y * unit}px)`,
  );
  return set
    .querySelector(".carried")
    ?.animate({ transform, opacity: [1, 1] }, { duration, easing });
}

/**
 * Shows how `before`, as it was surveyed, became `after`, or a dropped stone's way back if nothing
 * changed. A move that has been on its way `since` some time goes on from there. It returns the
 * milliseconds until the stones are at rest.
 */
export function showChange(
  set: HTMLElement,
  { unit, hands }: Survey,
  [before, after]: [Scene, Scene],
  dropped: Dropped | undefined,
  since: CSSNumberish | null,
): number {
  if (isStill()) return 0;
  const placeOf = (point: Point, color: Color) =>
    point === hand ? hands[color] : spotOf(after.variant, point);
  const glide = (color: Color, from: Spot | undefined, point: Point, duration: number) => {
    const [stone, to] = [stoneOn(set, point, color), placeOf(point, color)];
    if (!stone || !from || !to) return 0;
    const offset = `translate(${(from.x - to.x) * unit}px, ${(from.y - to.y) * unit}px)`;
    const way = stone.animate({ transform: [offset, "none"] }, { duration, easing });
    if (since !== null) way.startTime = since;
    return duration;
  };

  if (dropped) {
    return before !== after && after.last.from === dropped.from
      ? glide(before.turn, dropped.at, after.last.to, settleMillis)
      : glide(before.turn, dropped.at, dropped.from, slideMillis);
  }
  const durations = colors.map((color) => {
    const [was, is] = [before[color], after[color]];
    const [to, ...more] = is.board.filter((point) => !was.board.includes(point));
    const [from = hand] = was.board.filter((point) => !is.board.includes(point));
    if (!to || more.length > 0 || (from === hand && is.hand >= was.hand)) return 0;
    return glide(color, placeOf(from, color), to, from === hand ? placeMillis : slideMillis);
  });
  return Math.max(...durations);
}

function stoneOn(set: HTMLElement, point: Point, color: Color): Element | null {
  return set.querySelector(
    point === hand ? `[data-hand="${color}"] .next .stone` : `[data-point="${point}"] > .stone`,
  );
}
