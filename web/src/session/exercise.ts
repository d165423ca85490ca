import { batch, signal } from "@preact/signals";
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
  readonly #showingWrong = signal(false);

  constructor(task: Task, work: Work) {
    this.task = task;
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
    return refusal ? t(`refusal.${refusal}`) : this.#wrong.value;
  }

  get asking(): boolean {
    return !this.found && !this.#showingWrong.value;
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
    const { last } = this.view.scene;
    const near = this.#sharingStep(last);
    const found = near.find(({ move }) => move.take === last.take);
    this.#found.value = found ?? null;
    this.#wrong.value = "";
    this.work.played = found && { ...found.move, name: found.line[0]?.name ?? "" };
    if (near.length === 0) this.#takeBack(before, t("exercise.wrong"));
    else if (last.take && !found) this.#takeBack(before, t("exercise.wrongStone"));
  }

  #takeBack(before: View, fault: string): void {
    this.work.helped = this.#showingWrong.value = true;
    this.#wrong.value = fault;
    setTimeout(() => {
      batch(() => {
        this.#session.show(before);
        this.#showingWrong.value = false;
      });
    }, wrongMillis);
  }
}
