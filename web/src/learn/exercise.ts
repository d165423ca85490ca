import { batch, signal } from "@preact/signals";
import { go } from "../go/core";
import { t } from "../messages";
import type { Advice, Attempt, Move, Task, View } from "../protocol";

/** How long a wrong move stays on the board, in milliseconds. */
const wrongMillis = 700;

/** One task of a lesson or puzzle, as the player works on it. Go has listed its solutions. */
export class Exercise {
  readonly task: Task;
  readonly view;
  /** The solution that the player has played. */
  readonly found = signal<Advice | null>(null);
  /** What was wrong with the last try. */
  readonly fault = signal("");
  readonly #hinted = signal(false);
  readonly #showingWrong = signal(false);
  /** Whether there has been a wrong move or a hint. */
  helped = false;

  constructor(task: Task) {
    this.task = task;
    this.view = signal(task.view);
  }

  get asking(): boolean {
    return !this.found.value && !this.#showingWrong.value;
  }

  /** The part of a solution that is due now, once the player has asked for it. */
  get hint(): Move | null {
    if (!this.#hinted.value || !this.asking) return null;
    const { takeable, last } = this.view.value.scene;
    const taking = takeable.length > 0;
    const move = (taking ? this.#sharingStep(last) : this.task.solutions)[0]?.move;
    if (!move) return null;
    return taking ? { from: "", to: "", take: move.take } : { ...move, take: "" };
  }

  askForHint(): void {
    this.helped = this.#hinted.value = true;
    this.fault.value = "";
  }

  play(move: Move): void {
    if (this.asking) this.#judge(go("table.try", { save: this.view.value.save, ...move }));
  }

  #sharingStep({ from, to }: Move): Advice[] {
    return this.task.solutions.filter(({ move }) => move.from === from && move.to === to);
  }

  #judge({ view, refusal }: Attempt): void {
    if (refusal) {
      this.fault.value = t(`refusal.${refusal}`);
      return;
    }
    const { last } = view.scene;
    const near = this.#sharingStep(last);
    const found = near.find(({ move }) => move.take === last.take) ?? null;
    const before = this.view.value;
    batch(() => {
      this.view.value = view;
      this.found.value = found;
      this.fault.value = "";
      if (near.length === 0) this.#takeBack(before, t("exercise.wrong"));
      else if (last.take && !found) this.#takeBack(before, t("exercise.wrongStone"));
    });
  }

  #takeBack(before: View, fault: string): void {
    this.helped = this.#showingWrong.value = true;
    this.fault.value = fault;
    setTimeout(() => {
      batch(() => {
        this.view.value = before;
        this.#showingWrong.value = false;
      });
    }, wrongMillis);
  }
}
