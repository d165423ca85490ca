import { signal } from "@preact/signals";
import { other } from "../../board/scene";
import type { App } from "../../features/app";
import { addTraining } from "../../features/exercises/progress";
import type { Color, Frame, GradedMove, ReviewReport } from "../../go/protocol";
import type { Route } from "../../route/route";

/** A game's review. The address names the move on show. If it names none, the summary is shown. */
export class ReviewState {
  readonly frames: Frame[];
  readonly you: Color | null;
  readonly report;
  readonly #chosenMove;
  readonly #app: App;
  readonly #route: Route<"review">;

  /** Pass the `report` of a finished review to show it again without searching. */
  constructor(app: App, route: Route<"review">, frames: Frame[], report: ReviewReport | null) {
    this.#app = app;
    this.#route = route;
    this.frames = frames;
    this.you = route.you ?? null;
    this.report = signal(report);
    this.#chosenMove = signal(route.move);
  }

  get showsSummary(): boolean {
    return this.#chosenMove.value === undefined;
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
    return Math.min(this.#chosenMove.value ?? this.turningPoint ?? last, last);
  }

  /** The grade of the move that led to a frame, once there is one. */
  graded(at: number): GradedMove | undefined {
    const move = this.report.value?.moves[at - 1];
    return move?.pending ? undefined : move;
  }

  /** The same, if that move changed the result. */
  flagged(at: number): GradedMove | undefined {
    const move = this.graded(at);
    return move?.grade === "ok" ? undefined : move;
  }

  mover(at: number): Color {
    return other(this.frames[at]?.scene.turn ?? "black");
  }

  /** The numbers of the frames that pass a test. */
  framesWhere(test: (at: number) => unknown): number[] {
    return this.frames.map((_, at) => at).filter(test);
  }

  /** Shows a frame, or the summary. */
  goTo(at?: number): void {
    this.#chosenMove.value = at && Math.max(0, Math.min(at, this.frames.length - 1));
    this.#app.router.amend({ ...this.#route, move: this.#chosenMove.value });
  }

  /** Has Go review the game piece by piece, and then keeps the player's mistakes as puzzles. */
  async run(signal: AbortSignal): Promise<void> {
    const input = { link: this.#route.link, you: this.you };
    const options = { continues: true, masterData: this.frames[0]?.scene.variant };
    while (!this.report.peek()?.done) {
      this.report.value = await this.#app.coachWorker.ask("review.step", input, signal, options);
    }
    const puzzles = this.report.peek()?.moves.flatMap(({ puzzle }) => puzzle ?? []) ?? [];
    const mistakes = puzzles.map((puzzle) => ({ ...puzzle, streak: 0, due: Date.now() }));
    if (mistakes.length > 0) addTraining(this.#app, { mistakes });
  }
}
