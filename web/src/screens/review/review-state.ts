import { signal } from "@preact/signals";
import { other } from "../../board/scene";
import type { App } from "../../features/app";
import { train } from "../../features/exercises/progress";
import type { Color, Frame, GradedMove, ReviewReport } from "../../go/protocol";
import { isAbort } from "../../go/thread";
import type { Route } from "../../route/route";

/** A review's state. The move on show is in the address; without one, the summary is. */
export class Reviewing {
  readonly frames: Frame[];
  readonly you: Color | null;
  readonly report;
  readonly failed = signal(false);
  readonly #chosen;
  readonly #app: App;
  readonly #route: Route<"review">;

  /** `report` is that of a review that is done already. */
  constructor(app: App, route: Route<"review">, frames: Frame[], report: ReviewReport | null) {
    this.#app = app;
    this.#route = route;
    this.frames = frames;
    this.you = route.you ?? null;
    this.report = signal(report);
    this.#chosen = signal(route.move);
  }

  get summarising(): boolean {
    return this.#chosen.value === undefined;
  }

  /** The frame after the move that decided the game, once that is known. */
  get turningPoint(): number | undefined {
    const report = this.report.value;
    return (report?.graded && report.decisive) || undefined;
  }

  /** Whether its exact draws hold only under the usual limit, which the game went past. */
  get assumesLimit(): boolean {
    return this.report.value?.drawsAssumeLimit ?? false;
  }

  /** The frame on show: how many moves have been played. */
  get at(): number {
    const last = this.frames.length - 1;
    return Math.min(this.#chosen.value ?? this.turningPoint ?? last, last);
  }

  /** The grade of the move that led to a frame, once there is one. */
  graded(at: number): GradedMove | undefined {
    const move = this.report.value?.moves[at - 1];
    return move?.pending ? undefined : move;
  }

  /** The same, if that move changed the result. */
  flagged(at: number): GradedMove | undefined {
    return this.graded(at)?.grade === "ok" ? undefined : this.graded(at);
  }

  mover(at: number): Color {
    return other(this.frames[at]?.scene.turn ?? "black");
  }

  /** The frames whose moves pass a test. */
  where(test: (at: number) => unknown): number[] {
    return this.frames.map((_, at) => at).filter(test);
  }

  /** Shows a frame, or the summary. */
  goTo(at?: number): void {
    this.#chosen.value = at && Math.max(0, Math.min(at, this.frames.length - 1));
    this.#app.router.amend({ ...this.#route, move: this.#chosen.value });
  }

  /** Asks Go for more until it is done, and then keeps the player's mistakes as puzzles. */
  async run(signal: AbortSignal): Promise<void> {
    const input = { link: this.#route.link, you: this.you };
    const options = { continues: true, masterData: this.frames[0]?.scene.variant };
    try {
      while (!this.report.peek()?.done) {
        this.report.value = await this.#app.coachWorker.ask("review.step", input, signal, options);
      }
      const puzzles = this.report.peek()?.moves.flatMap(({ puzzle }) => puzzle ?? []) ?? [];
      const mistakes = puzzles.map((puzzle) => ({ ...puzzle, streak: 0, due: Date.now() }));
      if (mistakes.length > 0) train(this.#app, { mistakes });
    } catch (error) {
      if (isAbort(error)) return;
      console.warn(error);
      this.failed.value = true;
    }
  }
}
