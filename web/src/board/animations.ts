/**
 * Animates stones towards the places that the document already gives them. All measuring is done
 * beforehand, since it would otherwise lay the page out twice in one frame.
 */
import type { Color, Move, Point, Scene } from "../go/protocol";
import { type Spot, size, spotOf } from "./geometry";
import { colors, hand, other, targets } from "./scene";

const slideMillis = 200;
const placeMillis = 280;
const settleMillis = 130;
const easing = "cubic-bezier(0.3, 0.1, 0.2, 1)";

export const reducesMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export interface Dropped {
  from: Point;
  at: Spot;
}

export interface Layout {
  /** The length of one of the board's units, in pixels. */
  unit: number;
  /** Where each side's next stone lies in the tray, in the board's units. */
  hands: Partial<Record<Color, Spot>>;
}

/** Measures a board and its tray. That is cheap just after they have been painted. */
export function measure(root: HTMLElement | null): Layout {
  const board = root?.querySelector(".board")?.getBoundingClientRect() ?? new DOMRect();
  const layout: Layout = { unit: board.width / size, hands: {} };
  for (const color of colors) {
    const box = root?.querySelector(`[data-hand="${color}"] .next`)?.getBoundingClientRect();
    if (!box?.width) continue;
    layout.hands[color] = {
      x: (box.x + box.width / 2 - board.x) / layout.unit,
      y: (box.y + box.height / 2 - board.y) / layout.unit,
    };
  }
  return layout;
}

/** Starts a legal move's animation before anything is rendered, or fades the stone to be taken. */
export function animateMoveStart(
  root: HTMLElement,
  { unit, hands }: Layout,
  scene: Scene,
  { from, to, take }: Move,
): Animation | undefined {
  const duration = from === hand ? placeMillis : slideMillis;
  if (scene.takeable.includes(take))
    return stoneOn(root, take, other(scene.turn))?.animate({ opacity: [0.6, 0.6] }, duration);
  if (!targets(scene, from).includes(to)) return undefined;
  const end = spotOf(scene.variant, to);
  const start = (from === hand ? hands[scene.turn] : spotOf(scene.variant, from)) ?? end;
  const transform = [reducesMotion() ? end : start, end].map(
    ({ x, y }) => `translate(${x * unit}px, ${y * unit}px)`,
  );
  return root
    .querySelector(".carried")
    ?.animate({ transform, opacity: [1, 1] }, { duration, easing });
}

/**
 * Animates the change from `before` to `after`, or a dropped stone's return if nothing changed, and
 * returns its duration. With a `startTime` it continues what `animateMoveStart` began.
 */
export function animateChange(
  root: HTMLElement,
  { unit, hands }: Layout,
  [before, after]: [Scene, Scene],
  dropped: Dropped | undefined,
  startTime: CSSNumberish | null,
): number {
  if (reducesMotion()) return 0;
  const placeOf = (point: Point, color: Color) =>
    point === hand ? hands[color] : spotOf(after.variant, point);
  const glide = (color: Color, from: Spot | undefined, point: Point, duration: number) => {
    const [stone, to] = [stoneOn(root, point, color), placeOf(point, color)];
    if (!stone || !from || !to) return 0;
    const offset = `translate(${(from.x - to.x) * unit}px, ${(from.y - to.y) * unit}px)`;
    const animation = stone.animate({ transform: [offset, "none"] }, { duration, easing });
    if (startTime !== null) animation.startTime = startTime;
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

function stoneOn(root: HTMLElement, point: Point, color: Color): Element | null {
  return root.querySelector(
    point === hand ? `[data-hand="${color}"] .next .stone` : `[data-point="${point}"] > .stone`,
  );
}
