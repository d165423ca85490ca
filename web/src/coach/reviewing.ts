/** A review's state. It outlives the screen, so that a visit to the analysis board loses nothing. */
import { signal } from "@preact/signals";
import { go } from "../go/core";
import { isAbort } from "../go/thinker";
import type { Frame, GradedMove, ReviewReport } from "../protocol";
import { adviser } from "./adviser";
import type { Reviewed } from "./open";

export class Reviewing {
  readonly frames: Frame[];
  readonly report = signal<ReviewReport | null>(null);
  readonly failed = signal(false);
  /** The frame on show: how many moves have been played. */
  readonly at = signal(0);
  /** Which side of a mistake is on show: the better move, or what the mistake allowed. */
  readonly showing = signal<"better" | "reply">("better");
  #steered = false;

  /** Throws a GoError if the game cannot be reviewed. */
  constructor(readonly game: Reviewed) {
    this.frames = go("review.frames", game.link);
    this.at.value = this.frames.length - 1;
  }

  /** The grade of the move that led to a frame, once there is one. */
  graded(at: number): GradedMove | undefined {
    const move = this.report.value?.moves[at - 1];
    return move?.pending ? undefined : move;
  }

  /** The frames after the moves that changed the result. */
  get keyMoments(): number[] {
    return this.frames.flatMap((_, at) => ((this.graded(at)?.grade ?? "ok") === "ok" ? [] : [at]));
  }

  goTo(at: number): void {
    this.#steered = true;
    this.at.value = Math.max(0, Math.min(at, this.frames.length - 1));
    this.showing.value = "better";
  }

  /** Asks Go for more until it is done, then shows the decisive move unless the player is elsewhere. */
  async run(signal: AbortSignal): Promise<void> {
    const { link, you } = this.game;
    this.failed.value = false;
    try {
      while (!this.report.peek()?.done) {
        const report = await adviser.ask("review.step", { link, you }, signal);
        this.report.value = report;
        if (report.done && report.decisive > 0 && !this.#steered) this.goTo(report.decisive);
      }
    } catch (error) {
      if (isAbort(error)) return;
      console.warn(error);
      this.failed.value = true;
    }
  }
}

let latest: Reviewing | undefined;

export function reviewOf(game: Reviewed): Reviewing {
  if (latest?.game !== game) latest = new Reviewing(game);
  return latest;
}
