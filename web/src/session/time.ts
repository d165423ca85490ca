import { computed, effect, signal } from "@preact/signals";
import type { Clock, Color, View } from "../go/protocol";

/** Both clocks, as they can be read at any moment. */
export interface Time {
  running: Color | null;
  /** In milliseconds. */
  left: (color: Color) => number;
}

export function timeOf(clock: Clock, running: Color | null, elapsed: () => number): Time {
  return {
    running,
    left: (color) => Math.max(0, clock[color] - (color === running ? elapsed() : 0)),
  };
}

/** Measures a move on this device. What that time costs is Go's to say. */
export class Stopwatch {
  readonly #started = signal<{ mover: Color; at: number } | null>(null);

  /** `shown` gives the game whenever its time may run. `ranOut` is given all that the mover had. */
  constructor(shown: () => View | null, ranOut: (millis: number) => void) {
    const mover = computed(() => (shown()?.ticking && shown()?.scene.turn) || null);
    const left = computed(() => (mover.value && shown()?.clock?.[mover.value]) || 0);
    // It starts afresh whenever the mover has been charged, and at no other change of the view.
    effect(() => {
      this.#started.value = mover.value && { mover: mover.value, at: performance.now() };
      const millis = left.value;
      const alarm = mover.value ? setTimeout(() => ranOut(millis), millis) : undefined;
      return () => clearTimeout(alarm);
    });
  }

  /** The whole milliseconds that have yet to be charged. */
  get elapsed(): number {
    const started = this.#started.peek();
    return started ? Math.floor(performance.now() - started.at) : 0;
  }

  read(clock: Clock): Time {
    return timeOf(clock, this.#started.value?.mover ?? null, () => this.elapsed);
  }
}
