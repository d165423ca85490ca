import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Clock } from "../../browser/clock";
import type { Scene, ShownLine } from "../../go/protocol";
import { t } from "../../messages";
import { Steppers } from "../../ui/Arrow";

/** How long each move of a line stays on the board, in milliseconds. */
const moveMillis = 1000;

/** Shows a line of moves on the board. It advances by itself until the player uses the arrows. */
export class Playback {
  readonly #line = signal<ShownLine | null>(null);
  readonly #at = signal(0);
  readonly #clock: Clock;
  #cancelTimer = () => {};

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
    this.#scheduleNext();
  }

  step(by: number): void {
    this.#cancelTimer();
    this.#at.value = Math.max(0, Math.min(this.at + by, this.length));
  }

  stop(): void {
    this.#cancelTimer();
    this.#line.value = null;
  }

  #scheduleNext(): void {
    this.#cancelTimer();
    if (this.at === this.length) return;
    this.#cancelTimer = this.#clock.after(moveMillis, () => {
      this.step(1);
      this.#scheduleNext();
    });
  }
}

export function usePlayback(clock: Clock): Playback {
  const [playback] = useState(() => new Playback(clock));
  useEffect(() => () => playback.stop(), [playback]);
  return playback;
}

/** The arrows that step through a line. The child is the button that leaves it. */
export function PlaybackControls(props: { playback: Playback; children: ComponentChildren }) {
  const { playback, children } = props;
  const { at, length } = playback;
  return (
    <div class="study-controls playback">
      <Steppers atStart={at === 0} atEnd={at === length} onStep={(by) => playback.step(by)} />
      <span>{t("why.place", { at, of: length })}</span>
      {children}
    </div>
  );
}
