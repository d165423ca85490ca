import { signal } from "@preact/signals";
import type { Clock } from "../../browser/clock";
import type { Scene, ShownLine } from "../../go/protocol";

/** How long each move of a line stays on the board, in milliseconds. */
const moveMillis = 1000;

/** Plays a line on the board: by itself, until the player takes a step. */
export class Playback {
  readonly #line = signal<ShownLine | null>(null);
  readonly #at = signal(0);
  readonly #clock: Clock;
  #pause = () => {};

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** The line on show, if any. */
  get line(): ShownLine | null {
    return this.#line.value;
  }

  /** How many of its moves have been played. */
  get at(): number {
    return this.#at.value;
  }

  get length(): number {
    return (this.line?.scenes.length ?? 1) - 1;
  }

  get scene(): Scene | undefined {
    return this.line?.scenes[this.at];
  }

  play(line: ShownLine): void {
    this.#line.value = line;
    this.#at.value = 0;
    this.#runOn();
  }

  step(by: number): void {
    this.#pause();
    this.#at.value = Math.max(0, Math.min(this.at + by, this.length));
  }

  stop(): void {
    this.#pause();
    this.#line.value = null;
  }

  #runOn(): void {
    this.#pause();
    if (this.at === this.length) return;
    this.#pause = this.#clock.after(moveMillis, () => {
      this.step(1);
      this.#runOn();
    });
  }
}
