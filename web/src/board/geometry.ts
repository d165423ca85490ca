/** Where things are drawn, from the plans that Go gives. The board is a square of `size` units. */
import { signal } from "@preact/signals";
import { type BoardPlan, boardPlans, type Point, type Variant } from "../go/protocol";

export const size = 1000;

/** The width of the frame. */
export const frame = 44;

/** The width of the field inside it. */
export const field = size - 2 * frame;

export interface Spot {
  x: number;
  y: number;
}

export interface Geometry {
  /** Every point with its place, in reading order. */
  spots: Map<Point, Spot>;
  turnedSpots: Map<Point, Spot>;
  /** The distance between neighbouring files or ranks. */
  pitch: number;
  /** The place of each file from the left, which is also that of each rank from the top. */
  grid: number[];
  links: BoardPlan["links"];
  /** All links, as an SVG path. */
  lines: string;
}

const middle: Spot = { x: size / 2, y: size / 2 };

export const geometries = Object.fromEntries(
  Object.entries(boardPlans).map(([variant, plan]) => [variant, layOut(plan)]),
) as Record<Variant, Geometry>;

/** Whether the board on show is seen from the other side. Its lines are the same from both. */
export const turned = signal(false);

/** Every point with the place where it is seen. */
export function spotsOf(variant: Variant): Map<Point, Spot> {
  return geometries[variant][turned.value ? "turnedSpots" : "spots"];
}

export function spotOf(variant: Variant, point: Point): Spot {
  return spotsOf(variant).get(point) ?? middle;
}

/** The name and the place of each file and rank, as they are seen. */
export function labelsOf(variant: Variant): (Spot & { text: string })[] {
  const { grid } = geometries[variant];
  return (turned.value ? grid.toReversed() : grid).flatMap((place, i) => [
    { text: "abcdefg".charAt(i), x: place, y: size - frame / 2 - 2 },
    { text: String(grid.length - i), x: frame / 2, y: place },
  ]);
}

/** A circle around every point, as an SVG path. */
export function discs(variant: Variant, r: number): string {
  return [...geometries[variant].spots.values()]
    .map(({ x, y }) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0${-2 * r} 0`)
    .join("");
}

export function distance(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Returns the point nearest to a spot, or "" if none is near enough to be meant. */
export function nearest(variant: Variant, spot: Spot): Point {
  let best = { point: "", away: 0.85 * geometries[variant].pitch };
  for (const [point, other] of spotsOf(variant)) {
    const away = distance(spot, other);
    if (away < best.away) best = { point, away };
  }
  return best.point;
}

/** The point that an arrow key leads to, or "" if there is none. No key follows a diagonal. */
export function towards(variant: Variant, from: Point, direction: Spot): Point {
  const here = spotOf(variant, from);
  const linked = geometries[variant].links.filter((link) => link.includes(from)).flat();
  const ahead = (point: Point) => {
    const { x, y } = spotOf(variant, point);
    return Math.sign(x - here.x) === direction.x && Math.sign(y - here.y) === direction.y;
  };
  return linked.find(ahead) ?? "";
}

function layOut({ size: files, points, links }: BoardPlan): Geometry {
  // Fewer files have larger stones, which need a wider margin.
  const margin = 200 - 12 * files;
  const pitch = (size - 2 * margin) / (files - 1);
  const place = (i: number) => margin + i * pitch;
  const spots = new Map(
    points.map(([point, file, rank]) => [point, { x: place(file), y: place(files - 1 - rank) }]),
  );
  const turnedSpots = new Map(
    [...spots].map(([point, { x, y }]) => [point, { x: size - x, y: size - y }]),
  );
  const ends = (link: Point[]) => link.map((end) => `${spots.get(end)?.x} ${spots.get(end)?.y}`);
  const lines = links.map((link) => `M${ends(link).join(" ")}`).join("");
  const grid = Array.from({ length: files }, (_, i) => place(i));
  return { spots, turnedSpots, pitch, grid, links, lines };
}
