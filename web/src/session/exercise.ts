import { batch, signal } from "@preact/signals";
import type { Clock } from "../browser/clock";
import type { Advice, Move, Task, View } from "../go/protocol";
import { t } from "../messages";
import { Session } from "./session";

/** How long a wrong move stays on the board, in milliseconds. */
const wrongMillis = 700;

/** The player's progress in a task. An exercise resumes from it and updates it, so it survives a reload. */
export interface TaskProgress {
  /** The solution that was played. */
  played?: Move & { name: string };
  /** Whether there has been a wrong move or a hint. */
  helped?: boolean;
}

/** One task of a lesson or puzzle, as the player works on it. Go has listed its solutions. */
export class Exercise {
  readonly task: Task;
  readonly #progress: TaskProgress;
  readonly #session: Session;
  readonly #solution = signal<Advice | null>(null);
  readonly #wrongText = signal("");
  readonly #hinted = signal(false);
  /** While a wrong move is on the board, the view that taking it back leads to. */
  readonly #beforeWrong = signal<View | null>(null);
  readonly #clock: Clock;
  readonly #keepsWrong: boolean;

  /** A lesson takes a wrong move back after a moment. A puzzle keeps it on the board until `retry`. */
  constructor(
    task: Task,
    progress: TaskProgress,
    clock: Clock,
    wrongMoves: "takeBack" | "keep" = "takeBack",
  ) {
    this.#clock = clock;
    this.task = task;
    this.#keepsWrong = wrongMoves === "keep";
    this.#progress = progress;
    this.#session = new Session(task.view);
    if (progress.played) this.play(progress.played);
  }

  get view(): View {
    return this.#session.view;
  }

  /** The solution that the player has played. */
  get solution(): Advice | null {
    return this.#solution.value;
  }

  /** Says what was wrong with the last try, or is empty. */
  get feedback(): string {
    const { refusal } = this.#session;
    if (refusal) return t(`refusal.${refusal}`);
    return this.#keepsWrong && this.wrongView ? "" : this.#wrongText.value;
  }

  /** The view after a wrong move, while that is on the board. */
  get wrongView(): View | null {
    return this.#beforeWrong.value && this.view;
  }

  get awaitsMove(): boolean {
    return !this.solution && !this.wrongView;
  }

  get helped(): boolean {
    return Boolean(this.#hinted.value || this.wrongView || this.#progress.helped);
  }

  /** Once the player has asked for a hint: a solution's stone and point, or its capture if one is due. */
  get hint(): Move | null {
    if (!this.#hinted.value || !this.awaitsMove) return null;
    const { takeable, last } = this.view.scene;
    const taking = takeable.length > 0;
    const move = (taking ? this.#solutionsLike(last) : this.task.solutions)[0]?.move;
    if (!move) return null;
    return taking ? { from: "", to: "", take: move.take } : { ...move, take: "" };
  }

  askForHint(): void {
    const { takeable, last } = this.view.scene;
    // No capture can mend a wrong mill, so that is taken back first.
    if (takeable.length > 0 && this.#solutionsLike(last).length === 0)
      this.#session.show(this.task.view);
    this.#progress.helped = this.#hinted.value = true;
    this.#wrongText.value = "";
    this.clearRefusal();
  }

  clearRefusal(): void {
    this.#session.refuse("");
  }

  play(move: Move): void {
    const before = this.view;
    batch(() => this.awaitsMove && this.#session.play(move) && this.#judge(before));
  }

  /** The solutions that go to the same point from the same place, whatever they take. */
  #solutionsLike({ from, to }: Move): Advice[] {
    return this.task.solutions.filter(({ move }) => move.from === from && move.to === to);
  }

  #judge(before: View): void {
    const { last, takeable } = this.view.scene;
    const candidates = this.#solutionsLike(last);
    const solution = candidates.find(({ move }) => move.take === last.take);
    const rightPoint = candidates.length > 0;
    this.#solution.value = solution ?? null;
    this.#wrongText.value = "";
    this.#progress.played = solution && { ...solution.move, name: solution.name };
    if (solution || (takeable.length > 0 && (rightPoint || this.#keepsWrong))) return;
    this.#progress.helped = true;
    this.#beforeWrong.value = rightPoint ? before : this.task.view;
    this.#wrongText.value = t(rightPoint ? "exercise.wrongStone" : "exercise.wrong");
    if (!this.#keepsWrong) this.#clock.after(wrongMillis, () => this.retry());
  }

  /** Takes a wrong move back. */
  retry(): void {
    batch(() => {
      this.#session.show(this.#beforeWrong.value ?? this.view);
      this.#beforeWrong.value = null;
    });
  }
}
