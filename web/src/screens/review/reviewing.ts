import { signal } from "@preact/signals";
import type { Frame, GradedMove, ReviewReport } from "../../go/protocol";
import { isAbort } from "../../go/thread";
import type { Route } from "../../route/route";
import type { App } from "../shared/screen";

/** A review's state. The move on show is in the address. */
export class Reviewing {
  readonly frames: Frame[];
  readonly report;
  readonly failed = signal(false);
  /** The frame on show: how many moves have been played. */
  readonly at;
  /** Which side of a mistake is on show: the better move, or what the mistake allowed. */
  readonly showing = signal<"better" | "reply">("better");
  readonly #app: App;
  readonly #route: Route<"review">;
  #steered: boolean;

  /** `report` is that of a review that is done already. */
  constructor(app: App, route: Route<"review">, frames: Frame[], report: ReviewReport | null) {
    this.#app = app;
    this.#route = route;
    this.#steered = route.move !== undefined;
    this.frames = frames;
    this.report = signal(report);
    this.at = signal(Math.min(route.move ?? frames.length, frames.length - 1));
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
    this.#app.router.amend({ ...this.#route, move: this.at.value });
  }

  /** Asks Go for more until it is done, then shows the decisive move unless the player is elsewhere. */
  async run(signal: AbortSignal): Promise<void> {
    const { link, you = null } = this.#route;
    this.failed.value = false;
    try {
      while (!this.report.peek()?.done) {
        const report = await this.#app.adviser.ask("review.step", { link, you }, signal, {
          continues: true,
        });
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
