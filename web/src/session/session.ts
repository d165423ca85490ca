import { batch, type Signal, signal } from "@preact/signals";
import { noMove } from "../board/scene";
import { go } from "../go/game";
import type { Attempt, Color, Move, Refusal, Verb, View } from "../go/protocol";
import { goReferee, type Referee } from "./referee";

/**
 * A game being played on a board: the one in progress, an analysis, a lesson's task or a reply to a
 * link. Every action of every player reaches the referee through `act`.
 */
export class Session {
  readonly #view: Signal<View>;
  readonly #refusal = signal<Refusal>("");
  readonly #referee: Referee;

  constructor(view: View, referee = goReferee) {
    this.#referee = referee;
    this.#view = signal(view);
  }

  get view(): View {
    return this.#view.value;
  }

  /** Why the last thing that the player tried was not done, until the view changes. */
  get refusal(): Refusal {
    return this.#refusal.value;
  }

  /** Whether a person here is to move. */
  get yourTurn(): boolean {
    return this.view.prompt !== "wait" && this.view.prompt !== "over";
  }

  /** By default the player acts, or the side to move if two share the device. */
  act(verb: Verb, move = noMove, who: Color = this.view.you ?? this.view.scene.turn): Attempt {
    const attempt = this.#referee.act(this.view, { who, verb, move });
    if (attempt.refusal) this.refuse(attempt.refusal);
    else this.show(attempt.mill ?? attempt.view);
    return attempt;
  }

  /** Plays what a person here tried on the board, and reports whether it was allowed. */
  play(move: Move): boolean {
    // Between the opponent's mill and its capture, the save is ahead of what the player sees.
    if (this.view.prompt !== "wait") return !this.act("play", move).refusal;
    this.refuse("notYourTurn");
    return false;
  }

  /** Changes to another save of the same position, such as one marked as helped, and keeps the scene. */
  replaceSave(save: string): View {
    const { helped, practice } = go("session.open", save).view ?? this.view;
    this.#view.value = { ...this.view, save, helped, practice };
    return this.view;
  }

  /** Takes time from the side to move. The scene is kept, unless that ends the game. */
  spend(millis: number): void {
    const view = go("session.spend", { save: this.view.save, millis });
    this.#view.value = view.end ? view : { ...this.view, save: view.save, clock: view.clock };
  }

  /** Shows a refusal, or with "" takes it away. */
  refuse(refusal: Refusal): void {
    this.#refusal.value = refusal;
  }

  show(view: View): void {
    batch(() => {
      this.#view.value = view;
      this.#refusal.value = "";
    });
  }
}

/** Why the stones in the tray that the player reached for may not be played. */
export function wrongHand({ prompt, scene }: View): Refusal {
  return prompt === "wait" ? "notYourTurn" : scene.takeable.length > 0 ? "mustTake" : "notYours";
}
