/** Turns presses, drags and keys into what the player meant. It knows nothing of the document. */
import { batch, computed, signal } from "@preact/signals";
import type { Move, Point, Scene } from "../go/protocol";
import { distance, geometries, nearest, type Spot } from "./geometry";
import { hand, stoneAt, targets } from "./scene";

export interface GestureProps {
  scene: Scene;
  /** The move that a hint suggests. Any of its points may be "". */
  hint?: Move | null | undefined;
  /** The player tried a move, a capture or (by typing) both, legal or not. Unused parts are "". */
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
  movable: boolean;
  wasSelected: boolean;
}

/** How far a press moves before it is a drag. A finger trembles more than a mouse. */
const dragPixels = { mouse: 3, finger: 10 };

/**
 * A dragged stone is drawn above the finger, by the lesser of these. Some players aim with the stone
 * and some with the finger, and a third of the way to the next point gives both the same margin.
 */
const lift = { pitches: 0.34, pixels: 22 };

/** The longest that a pointer's click comes after its release, in milliseconds. */
const clickMillis = 1000;

/** A press that moves further than this is a swipe and not a tap. */
const tapPitches = 0.45;

export class Gestures {
  /** The stone that is picked up: a point, `hand`, or null. */
  readonly selected = signal<Point | null>(null);
  /** Where the selected stone is while it is dragged. */
  readonly dragPosition = signal<Spot | null>(null);
  readonly dragging = computed(() => this.dragPosition.value !== null);
  /** The point that is lit while a stone is dragged. Releasing it plays that point and no other. */
  readonly dropTarget = signal<Point | null>(null);

  #press: Press | undefined;
  /** When a pointer was last let go, until its click has come. */
  #releasedAt = Number.NEGATIVE_INFINITY;
  readonly #props: () => GestureProps;
  readonly #onDrop: (from: Point, at: Spot) => void;

  /** `onDrop` is told where a dragged stone leaves the pointer, before any move is tried. */
  constructor(props: () => GestureProps, onDrop: (from: Point, at: Spot) => void) {
    this.#props = props;
    this.#onDrop = onDrop;
  }

  /** A pointer goes down on the board, or on the mover's stones in the tray. */
  press(pointer: Pointer, inTray: boolean): void {
    const { scene } = this.#props();
    const point = inTray ? hand : nearest(scene.variant, pointer.at);
    if (!inTray && !point) {
      this.cancel();
      return;
    }
    const movable = targets(scene, point).length > 0;
    this.#press = { pointer, point, movable, wasSelected: this.selected.value === point };
    if (movable) this.#select(point);
  }

  move(pointer: Pointer): void {
    const press = this.#press;
    if (press?.pointer.id !== pointer.id || !press.movable) return;
    const threshold = dragPixels[pointer.finger ? "finger" : "mouse"] * pointer.pixel;
    if (!this.dragPosition.value && distance(press.pointer.at, pointer.at) < threshold) return;
    const { scene } = this.#props();
    const reachable = targets(scene, press.point);
    // The spot halfway between stone and finger is tried first, then the stone, then the finger.
    const candidates = [0.5, 1, 0].map((share) =>
      nearest(scene.variant, this.#abovePointer(pointer, share)),
    );
    batch(() => {
      this.dragPosition.value = this.#abovePointer(pointer, 1);
      this.dropTarget.value = candidates.find((point) => reachable.includes(point)) ?? null;
    });
  }

  release(pointer: Pointer): void {
    this.#releasedAt = pointer.time;
    const press = this.#press;
    if (press?.pointer.id !== pointer.id) return;
    this.move(pointer);
    const { scene, onMove } = this.#props();
    const target = this.dropTarget.value;
    const to = target ?? nearest(scene.variant, this.#abovePointer(pointer, 0.5));
    const stayed =
      distance(press.pointer.at, pointer.at) < tapPitches * geometries[scene.variant].pitch ||
      (to !== "" && to === press.point && press.movable);
    this.#drop();
    if (stayed && !target) {
      if (!press.movable) this.tap(press.point);
      else if (press.wasSelected) this.#select(null);
    } else if (press.movable || stoneAt(scene, press.point)) {
      this.#select(null);
      if (to) onMove?.({ from: press.point, to, take: "" });
    }
  }

  /**
   * A click on a point, or with "" anywhere else. It counts as a tap only if no pointer came before
   * it, as with a screen reader. Otherwise the press and the release have already been handled.
   */
  click(point: Point, time: number): void {
    const withoutPointer = time - this.#releasedAt > clickMillis;
    this.#releasedAt = Number.NEGATIVE_INFINITY;
    if (withoutPointer && point) this.tap(point);
  }

  tap(point: Point): void {
    const { scene, hint, onMove } = this.#props();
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
    if (move.from || move.take) this.#props().onMove?.(move);
    else this.tap(move.to);
  }

  /** Puts down a stone that a new hint does not move, unless the player is holding it. */
  deselectForHint(): void {
    const { hint } = this.#props();
    if (hint && !this.#press && hint.from !== this.selected.peek()) this.#select(null);
  }

  /** Puts the stone back, and ignores the rest of any press. */
  cancel(): void {
    this.#drop();
    this.#select(null);
  }

  #drop(): void {
    const at = this.dragPosition.peek();
    if (at && this.#press) this.#onDrop(this.#press.point, at);
    this.#press = undefined;
    this.dragPosition.value = this.dropTarget.value = null;
  }

  #select(point: Point | null): void {
    if (this.selected.peek() === point) return;
    this.selected.value = point;
    this.#props().onSelect?.(point);
  }

  /** A spot between the pointer (share 0) and the stone that it drags (share 1). */
  #abovePointer({ at, finger, pixel }: Pointer, share: number): Spot {
    const { pitch } = geometries[this.#props().scene.variant];
    const height = finger ? Math.min(lift.pitches * pitch, lift.pixels * pixel) : 0;
    return { x: at.x, y: at.y - share * height };
  }
}
