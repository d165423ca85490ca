/** Turns presses, drags and keys into what the player meant. It knows nothing of the document. */
import { batch, signal } from "@preact/signals";
import type { Move, Point, Scene } from "../go/protocol";
import { distance, geometries, nearest, type Spot } from "./geometry";
import { hand, stoneAt, targets } from "./scene";

export interface Intents {
  scene: Scene;
  /** The player tried a step, a capture or, by typing, both. The parts not meant are "". It need not be legal. */
  onMove?: (move: Move) => void;
}

export interface Pointer {
  id: number;
  /** Where it is, in the board's units. */
  at: Spot;
  /** The length of a screen pixel, in the board's units. */
  pixel: number;
  finger: boolean;
}

interface Press {
  pointer: Pointer;
  point: Point;
  /** Whether the press is on a stone that may move. */
  holds: boolean;
  wasSelected: boolean;
}

const dragPixels = 3;

/**
 * In pitches: how far a stone rides above a finger, and how far above it the drop is aimed. The aim
 * lies between the two, so that a player may steer by either.
 */
const lift = 0.7;
const aim = 0.3;

/** In pitches: a press that strays further than this is a swipe and not a tap. */
const tapSlack = 0.45;

export class Handling {
  /** The stone that is picked up: a point, `hand`, or null. */
  readonly selected = signal<Point | null>(null);
  /** Where the selected stone is while it is dragged. */
  readonly carriedAt = signal<Spot | null>(null);
  /** The point under the dragged stone, if the stone can go there. */
  readonly over = signal<Point | null>(null);

  #press: Press | undefined;
  readonly #intents: () => Intents;
  readonly #letGo: (from: Point, at: Spot) => void;

  /** `letGo` is told where a dragged stone leaves the pointer, before any move is tried. */
  constructor(intents: () => Intents, letGo: (from: Point, at: Spot) => void) {
    this.#intents = intents;
    this.#letGo = letGo;
  }

  /** A pointer goes down on the board, or on the mover's stones in the tray. */
  press(pointer: Pointer, inTray: boolean): void {
    const { scene } = this.#intents();
    const point = inTray ? hand : nearest(scene.variant, pointer.at);
    if (!inTray && !point) {
      this.cancel();
      return;
    }
    const holds = targets(scene, point).length > 0;
    this.#press = { pointer, point, holds, wasSelected: this.selected.value === point };
    if (holds) this.selected.value = point;
  }

  move(pointer: Pointer): void {
    const press = this.#press;
    if (press?.pointer.id !== pointer.id || !press.holds) return;
    if (
      !this.carriedAt.value &&
      distance(press.pointer.at, pointer.at) < dragPixels * pointer.pixel
    )
      return;
    const { scene } = this.#intents();
    const below = nearest(scene.variant, this.#above(pointer, aim));
    batch(() => {
      this.carriedAt.value = this.#above(pointer, lift);
      this.over.value = targets(scene, press.point).includes(below) ? below : null;
    });
  }

  release(pointer: Pointer): void {
    const press = this.#press;
    if (press?.pointer.id !== pointer.id) return;
    const { scene, onMove } = this.#intents();
    const tapped =
      distance(press.pointer.at, pointer.at) < tapSlack * geometries[scene.variant].pitch;
    const to = nearest(scene.variant, this.#above(pointer, aim));
    this.#drop();
    if (tapped || (to && to === press.point && press.holds)) {
      if (!press.holds) this.tap(press.point);
      else if (press.wasSelected) this.selected.value = null;
    } else if (press.holds || stoneAt(scene, press.point)) {
      this.selected.value = null;
      if (to) onMove?.({ from: press.point, to, take: "" });
    }
  }

  /** A whole tap at once, as a key or a screen reader makes it. */
  tap(point: Point): void {
    const { scene, onMove } = this.#intents();
    const from = this.selected.value;
    if (scene.takeable.length > 0) {
      onMove?.({ from: "", to: "", take: point });
    } else if (targets(scene, point).length > 0) {
      this.selected.value = from === point ? null : point;
    } else {
      if (stoneAt(scene, point) === scene.turn) this.selected.value = null;
      onMove?.({ from: this.selected.value ?? hand, to: point, take: "" });
    }
  }

  /** A typed move. A point alone is a tap on it. */
  type(move: Move): void {
    if (move.from || move.take) this.#intents().onMove?.(move);
    else this.tap(move.to);
  }

  /** Puts the stone back, and ignores the rest of any press. */
  cancel(): void {
    this.#drop();
    this.selected.value = null;
  }

  #drop(): void {
    const at = this.carriedAt.peek();
    if (at && this.#press) this.#letGo(this.#press.point, at);
    this.#press = undefined;
    this.carriedAt.value = this.over.value = null;
  }

  #above({ at, finger }: Pointer, pitches: number): Spot {
    return {
      x: at.x,
      y: at.y - (finger ? pitches * geometries[this.#intents().scene.variant].pitch : 0),
    };
  }
}
