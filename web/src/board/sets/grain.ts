/**
 * Wood grain as plain strokes, which are sharp at any density and cheaper to paint than a noise filter.
 * A plank is a slightly slanted cut through a trunk's rings, which is what gives sawn wood its arches.
 */
import { nextTask } from "../../browser/pauses";

export interface Plank {
  /** The growth rings, as SVG paths, in three groups to be drawn with different weights. */
  rings: string[];
  /** The pores, as one SVG path. */
  pores: string;
}

interface Cut {
  seed: number;
  length: number;
  width: number;
  /** Where the trunk's heart lies across the plank. Outside the plank, it gives straight grain. */
  heart: number;
  /** The mean distance between rings. */
  spacing: number;
}

/** How far the heart lies under the plank's left end, and how fast it sinks along it. */
const depth = 40;
const slant = 0.15;
const samples = 44;

/** Computes a plank in short tasks, so that it never delays a tap. */
export async function plank({ seed, length, width, heart, spacing }: Cut): Promise<Plank> {
  const random = generator(seed);
  const rings = ["", "", ""];
  let count = 0;
  const outermost = Math.hypot(Math.max(heart, width - heart) + 30, depth + slant * length);
  for (
    let radius = Math.max(depth + 2, -heart - 20);
    radius < outermost;
    radius += spacing * (0.35 + 1.3 * random())
  ) {
    rings[Math.floor(random() * rings.length)] += ring(radius, heart, length, width);
    if (++count % 16 === 0) await nextTask();
  }
  let pores = "";
  for (let i = 0; i < (length * width) / 420; i++) {
    if (i % 800 === 0) await nextTask();
    const [x, y, run] = [random() * length, random() * width, 6 + 34 * random() ** 2];
    const swayed = sway(x, y);
    pores += `M${Math.round(x)} ${tenths(y + swayed)}l${Math.round(run)} ${tenths(sway(x + run, y) - swayed)}`;
  }
  return { rings, pores };
}

/** Follows one ring from the left end to the tip of its arch, or the right end, and back. */
function ring(radius: number, heart: number, length: number, width: number): string {
  const tip = (radius - depth) / slant;
  const end = Math.min(tip, length);
  let path = "";
  for (const side of [-1, 1]) {
    const spots = Array.from({ length: samples + 1 }, (_, i) => {
      const share = i / samples;
      const x = end * (1 - (tip < length ? share ** 2 : share));
      const y = heart + side * Math.sqrt(Math.max(0, radius ** 2 - (depth + slant * x) ** 2));
      return { x, y: y + sway(x, y) };
    });
    if (spots.some(({ y }) => y > 0 && y < width)) {
      path += `M${spots.map(({ x, y }) => `${tenths(x)} ${tenths(y)}`).join(" ")}`;
    }
  }
  return path;
}

function tenths(value: number): number {
  return Math.round(10 * value) / 10;
}

/** No tree grows straight. Neighbouring rings sway together, so that they never cross. */
function sway(x: number, y: number): number {
  return (
    9 * Math.sin(x / 190 + y / 230) +
    3 * Math.sin(x / 67 - y / 90) +
    0.9 * Math.sin(x / 23 + y / 31)
  );
}

/** The Park-Miller generator: the board has the same grain on every visit. */
function generator(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}
