/** Where things are drawn. The board is a square of `size` units. */
import type { Point, Variant } from "../protocol";

export const size = 1000;

/** The width of the frame. */
export const frame = 44;

export interface Spot {
  x: number;
  y: number;
}

export interface Geometry {
  /** Every point with its place, in reading order. */
  spots: Map<Point, Spot>;
  /** The distance between neighbouring files or ranks. */
  pitch: number;
  /** The place of each file from the left, which is also that of each rank from the top. */
  grid: number[];
  /** The inlay, as an SVG path. */
  lines: string;
}

const middle: Spot = { x: size / 2, y: size / 2 };

export const geometries: Record<Variant, Geometry> = { nine: layOut(3, 116), six: layOut(2, 140) };

export function fileName(column: number): string {
  return "abcdefg".charAt(column);
}

export function spotOf(variant: Variant, point: Point): Spot {
  return geometries[variant].spots.get(point) ?? middle;
}

export function distance(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Returns the point nearest to a spot, or "" if none is near enough to be meant. */
export function nearest(variant: Variant, spot: Spot): Point {
  const { spots, pitch } = geometries[variant];
  return closest(spots, 0.85 * pitch, (other) => distance(spot, other));
}

/** Returns the next point along the line that leads in a direction, or "" if there is none. */
export function towards(variant: Variant, from: Point, direction: Spot): Point {
  const here = spotOf(variant, from);
  return closest(geometries[variant].spots, size, ({ x, y }) => {
    const ahead = (x - here.x) * direction.x + (y - here.y) * direction.y;
    const straight = direction.x ? y === here.y : x === here.x;
    // No line crosses the middle of the board.
    const acrossMiddle = distance(here, middle) + distance(middle, { x, y }) === ahead;
    return straight && !acrossMiddle && ahead > 0 ? ahead : Number.POSITIVE_INFINITY;
  });
}

function closest(spots: Map<Point, Spot>, limit: number, measure: (spot: Spot) => number): Point {
  let best = { point: "", away: limit };
  for (const [point, spot] of spots) {
    const away = measure(spot);
    if (away < best.away) best = { point, away };
  }
  return best.point;
}

function layOut(rings: number, margin: number): Geometry {
  const centre = size / 2;
  const pitch = (centre - margin) / rings;
  const grid = Array.from({ length: 2 * rings + 1 }, (_, i) => margin + i * pitch);
  const spots = new Map<Point, Spot>();
  grid.forEach((y, row) => {
    grid.forEach((x, column) => {
      const [across, down] = [Math.abs(column - rings), Math.abs(row - rings)];
      const onRing = across === down ? across > 0 : across === 0 || down === 0;
      if (onRing) spots.set(fileName(column) + (grid.length - row), { x, y });
    });
  });
  const squares = grid
    .slice(0, rings)
    .map((near) => `M${near} ${near}H${size - near}V${size - near}H${near}Z`);
  const spokes = [margin, centre + pitch].map((start) => {
    const length = (rings - 1) * pitch;
    return `M${centre} ${start}v${length}M${start} ${centre}h${length}`;
  });
  return { spots, pitch, grid, lines: [...squares, ...spokes].join("") };
}
