import { batch, signal } from "@preact/signals";
import type { Clock } from "../browser/clock";
import type { Advice, Move, Task, View } from "../go/protocol";
import { t } from "../messages";
import { Session } from "./session";

/** How long a wrong move stays on the board, in milliseconds. */
const wrongMillis = 700;

/** How far the player has come with a task. An exercise goes on from it, and keeps it up to date. */
export interface Work {
  /** The solution that was played. */
  played?: Move & { name: string };
  /** Whether there has been a wrong move or a hint. */
  helped?: boolean;
}

/** One task of a lesson or puzzle, as the player works on it. Go has listed its solutions. */
export class Exercise {
  readonly task: Task;
  readonly work: Work;
  readonly #session: Session;
  readonly #found = signal<Advice | null>(null);
  readonly #wrong = signal("");
  readonly #hinted = signal(false);
  /** The view to go back to, while a wrong move is on the board. */
  readonly #beforeWrong = signal<View | null>(null);
  readonly #clock: Clock;
  readonly #keepsWrong: boolean;

  /** A wrong move is taken back after a moment, or is kept, capture and all, until `retry`. */
  constructor(task: Task, work: Work, clock: Clock, wrongMoves: "takeBack" | "keep" = "takeBack") {
    this.#clock = clock;
    this.task = task;
    this.#keepsWrong = wrongMoves === "keep";
    this.work = work;
    this.#session = new Session(task.view);
    if (work.played) this.play(work.played);
  }

  get view(): View {
    return this.#session.view;
  }

  /** The solution that the player has played. */
  get found(): Advice | null {
    return this.#found.value;
  }

  /** What was wrong with the last try. */
  get fault(): string {
    const { refusal } = this.#session;
    if (refusal) return t(`refusal.${refusal}`);
    return this.#keepsWrong && this.wrong ? "" : this.#wrong.value;
  }

  /** The view after a wrong move, while that is on the board. */
  get wrong(): View | null {
    return this.#beforeWrong.value && this.view;
  }

  get asking(): boolean {
    return !this.found && !this.wrong;
  }

  get helped(): boolean {
    return Boolean(this.#hinted.value || this.wrong || this.work.helped);
  }

  /** The part of a solution that is due now, once the player has asked for it. */
  get hint(): Move | null {
    if (!this.#hinted.value || !this.asking) return null;
    const { takeable, last } = this.view.scene;
    const taking = takeable.length > 0;
    const move = (taking ? this.#sharingStep(last) : this.task.solutions)[0]?.move;
    if (!move) return null;
    return taking ? { from: "", to: "", take: move.take } : { ...move, take: "" };
  }

  askForHint(): void {
    const { takeable, last } = this.view.scene;
    if (takeable.length > 0 && this.#sharingStep(last).length === 0)
      this.#session.show(this.task.view);
    this.work.helped = this.#hinted.value = true;
    this.#wrong.value = "";
    this.dropRefusal();
  }

  dropRefusal(): void {
    this.#session.refuse("");
  }

  play(move: Move): void {
    const before = this.view;
    batch(() => this.asking && this.#session.play(move) && this.#judge(before));
  }

  #sharingStep({ from, to }: Move): Advice[] {
    return this.task.solutions.filter(({ move }) => move.from === from && move.to === to);
  }

  #judge(before: View): void {
    const { last, takeable } = this.view.scene;
    const near = this.#sharingStep(last);
    const found = near.find(({ move }) => move.take === last.take);
    this.#found.value = found ?? null;
    this.#wrong.value = "";
    this.work.played = found && { ...found.move, name: found.name };
    if (found || (takeable.length > 0 && (near.length > 0 || this.#keepsWrong))) return;
    this.work.helped = true;
    this.#beforeWrong.value = near.length > 0 ? before : this.task.view;
    this.#wrong.value = t(near.length > 0 ? "exercise.wrongStone" : "exercise.wrong");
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
