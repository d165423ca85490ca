import type { Clock } from "./clock";

/** How long the player must have done nothing, in milliseconds. */
const stillMillis = 2000;

/** Tells when the page is in view and the player is not using it. */
export class Idle {
  readonly #clock: Clock;
  #lastUsed: number;

  constructor(clock: Clock, stop: AbortSignal) {
    this.#clock = clock;
    this.#lastUsed = clock.now();
    const used = () => {
      this.#lastUsed = clock.now();
    };
    for (const type of ["pointerdown", "pointerup", "keydown", "wheel"])
      addEventListener(type, used, { capture: true, passive: true, signal: stop });
  }

  /** Resolves at once if it is idle now. A hidden page is not, since another tab may have a game. */
  async wait(signal: AbortSignal): Promise<void> {
    const left = () =>
      document.hidden ? stillMillis : this.#lastUsed + stillMillis - this.#clock.now();
    while (left() > 0) await this.#clock.sleep(left(), signal);
  }
}
