import { computed, effect, signal } from "@preact/signals";
import type { Clock } from "../browser/clock";
import type { Color, Clock as GameClock, View } from "../go/protocol";

/** Both clocks, as they can be read at any moment. */
export interface Time {
  running: Color | null;
  /** In milliseconds. */
  left: (color: Color) => number;
}

/** Measures how long a move takes on this device. Go applies that to the clock. */
export class Stopwatch {
  readonly #clock: Clock;
  readonly #started = signal<{ mover: Color; at: number } | null>(null);

  /** `shown` gives the game while its time may run. `ranOut` gets the time that the mover had left. */
  constructor(clock: Clock, shown: () => View | null, ranOut: (millis: number) => void) {
    this.#clock = clock;
    const mover = computed(() => (shown()?.ticking && shown()?.scene.turn) || null);
    const left = computed(() => (mover.value && shown()?.clock?.[mover.value]) || 0);
    // It starts afresh whenever the mover has been charged, and at no other change of the view.
    effect(() => {
      this.#started.value = mover.value && { mover: mover.value, at: clock.now() };
      const millis = left.value;
      return mover.value ? clock.after(millis, () => ranOut(millis)) : undefined;
    });
  }

  /** The whole milliseconds that have yet to be charged. */
  get elapsed(): number {
    const started = this.#started.peek();
    return started ? Math.floor(this.#clock.now() - started.at) : 0;
  }

  read(clock: GameClock): Time {
    const running = this.#started.value?.mover ?? null;
    const left = (color: Color) =>
      Math.max(0, clock[color] - (color === running ? this.elapsed : 0));
    return { running, left };
  }
}
