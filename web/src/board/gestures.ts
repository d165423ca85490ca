/** Turns presses, drags and keys into what the player meant. It knows nothing of the document. */
import { batch, computed, signal } from "@preact/signals";
import type { Move, Point, Scene } from "../go/protocol";
import { distance, geometries, nearest, type Spot } from "./geometry";
import { hand, stoneAt, targets } from "./scene";

export interface Intents {
  scene: Scene;
  /** A move to ring in gold. Any of its points may be "". */
  hint?: Move | null | undefined;
  /** The player tried a step, a capture or, by typing, both. The parts not meant are "". It need not be legal. */
  onMove?: (move: Move) => void;
  /** A stone was picked up (from the hand if ""), or put down (null). */
  onSelect?: (from: Point | null) => void;
}

export interface Pointer {
  id: number;
  /** Where it is, in the board's units. */
  at: Spot;
  /** The length of a screen pixel, in the board's units. */
  pixel: number;
  finger: boolean;
  /** In milliseconds. */
  time: number;
}

interface Press {
  pointer: Pointer;
  point: Point;
  /** Whether the press is on a stone that may move. */
  holds: boolean;
  wasSelected: boolean;
}

/** How far a press moves before it is a drag. A finger trembles more than a mouse. */
const dragPixels = { mouse: 3, finger: 10 };

/**
 * How far a stone rides above a finger: the lesser of these. Some players steer by the stone and
 * some by the finger. The two margins for error and the lift share one pitch, so each gets a third.
 */
const lift = { pitches: 0.34, pixels: 22 };

/** The longest that a pointer's click comes after its release, in milliseconds. */
const clickMillis = 1000;

/** In pitches: a press that strays further than this is a swipe and not a tap. */
const tapSlack = 0.45;

export class Handling {
  /** The stone that is picked up: a point, `hand`, or null. */
  readonly selected = signal<Point | null>(null);
  /** Where the selected stone is while it is dragged. */
  readonly carriedAt = signal<Spot | null>(null);
  readonly dragging = computed(() => this.carriedAt.value !== null);
  /** The point under the dragged stone, if the stone can go there. */
  readonly over = signal<Point | null>(null);

  #press: Press | undefined;
  /** When a pointer was last let go, until its click has come. */
  #releasedAt = Number.NEGATIVE_INFINITY;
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
    if (holds) this.#select(point);
  }

  move(pointer: Pointer): void {
    const press = this.#press;
    if (press?.pointer.id !== pointer.id || !press.holds) return;
    const least = dragPixels[pointer.finger ? "finger" : "mouse"] * pointer.pixel;
    if (!this.carriedAt.value && distance(press.pointer.at, pointer.at) < least) return;
    const { scene } = this.#intents();
    const reachable = targets(scene, press.point);
    // The spot between stone and finger decides. Where it gives no move, either of the two may.
    const meant = [0.5, 1, 0].map((share) => nearest(scene.variant, this.#lifted(pointer, share)));
    batch(() => {
      this.carriedAt.value = this.#lifted(pointer, 1);
      this.over.value = meant.find((point) => reachable.includes(point)) ?? null;
    });
  }

  release(pointer: Pointer): void {
    this.#releasedAt = pointer.time;
    const press = this.#press;
    if (press?.pointer.id !== pointer.id) return;
    this.move(pointer);
    const { scene, onMove } = this.#intents();
    const lit = this.over.value;
    const to = lit ?? nearest(scene.variant, this.#lifted(pointer, 0.5));
    const stayed =
      distance(press.pointer.at, pointer.at) < tapSlack * geometries[scene.variant].pitch ||
      (to !== "" && to === press.point && press.holds);
    this.#drop();
    if (stayed && !lit) {
      if (!press.holds) this.tap(press.point);
      else if (press.wasSelected) this.#select(null);
    } else if (press.holds || stoneAt(scene, press.point)) {
      this.#select(null);
      if (to) onMove?.({ from: press.point, to, take: "" });
    }
  }

  /**
   * A click on a point, or with "" anywhere else. A pointer's has been handled as a press and a
   * release. A key's or a screen reader's comes alone, and may look just the same.
   */
  click(point: Point, time: number): void {
    const alone = time - this.#releasedAt > clickMillis;
    this.#releasedAt = Number.NEGATIVE_INFINITY;
    if (alone && point) this.tap(point);
  }

  /** A whole tap at once. */
  tap(point: Point): void {
    const { scene, hint, onMove } = this.#intents();
    const from = this.selected.value;
    if (scene.takeable.length > 0) {
      onMove?.({ from: "", to: "", take: point });
    } else if (targets(scene, point).length > 0) {
      this.#select(from === point ? null : point);
    } else {
      // In Lasker morris a hint may ask for a stone from the hand while another is picked up.
      const toPlace = hint?.from === hand && hint.to === point;
      const outOfReach = !targets(scene, from).includes(point);
      if (stoneAt(scene, point) === scene.turn || (toPlace && outOfReach)) this.#select(null);
      onMove?.({ from: this.selected.value ?? hand, to: point, take: "" });
    }
  }

  /** A typed move. A point alone is a tap on it. */
  type(move: Move): void {
    if (move.from || move.take) this.#intents().onMove?.(move);
    else this.tap(move.to);
  }

  /** A hint has appeared. Any other stone is put down, unless the player is holding it. */
  yieldToHint(): void {
    const { hint } = this.#intents();
    if (hint && !this.#press && hint.from !== this.selected.peek()) this.#select(null);
  }

  /** Puts the stone back, and ignores the rest of any press. */
  cancel(): void {
    this.#drop();
    this.#select(null);
  }

  #drop(): void {
    const at = this.carriedAt.peek();
    if (at && this.#press) this.#letGo(this.#press.point, at);
    this.#press = undefined;
    this.carriedAt.value = this.over.value = null;
  }

  #select(point: Point | null): void {
    if (this.selected.peek() === point) return;
    this.selected.value = point;
    this.#intents().onSelect?.(point);
  }

  /** A spot from the pointer, at 0, up to the stone that it carries, at 1. */
  #lifted({ at, finger, pixel }: Pointer, share: number): Spot {
    const { pitch } = geometries[this.#intents().scene.variant];
    const height = finger ? Math.min(lift.pitches * pitch, lift.pixels * pixel) : 0;
    return { x: at.x, y: at.y - share * height };
  }
}
