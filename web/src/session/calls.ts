import { signal } from "@preact/signals";
import type { Game } from "../live/protocol";
import { isWithStranger } from "./aliases";

/** Whether a game is one that the player did not begin by hand, and in which somebody waits for them. */
function isCall(game: Game): boolean {
  const { you, stage, hosted, round, state } = game;
  const pressing = isWithStranger(game) || (hosted && (round > 0 || state.clock !== null));
  return Boolean(you && stage === "playing" && (pressing || (hosted && !hasMoved(game))));
}

/** Whether the player has made their first move. */
export function hasMoved({ you, state: { moves } }: Game): boolean {
  return you === "white" ? moves !== "" : moves.includes(" ");
}

/** The games to which the player is called. */
export class Calls {
  readonly #games = signal<Game[]>([]);
  /** Those to which this page has taken the player, or which it has shown. */
  readonly #reached = new Set<string>();
  readonly #dismissed = signal<string[]>([]);

  /** The latest first. */
  get games(): Game[] {
    return this.#games.value.filter(({ id }) => !this.#dismissed.value.includes(id));
  }

  /** Takes note of a game as the server has it now. */
  update(game: Game): void {
    const others = this.#games.peek().filter(({ id }) => id !== game.id);
    if (isCall(game)) this.#games.value = [game, ...others];
    else this.forget(game.id);
  }

  forget(id: string): void {
    const before = this.#games.peek();
    if (before.some((it) => it.id === id)) this.#games.value = before.filter((it) => it.id !== id);
  }

  /** Calls the player again to a game that they have left or put aside. */
  renew(id: string): void {
    this.#dismissed.value = this.#dismissed.value.filter((it) => it !== id);
  }

  dismiss(id: string): void {
    this.#dismissed.value = [...this.#dismissed.value, id];
  }

  /** Notes that the player has been called to a game, and reports whether that is the first time. */
  reach(id: string): boolean {
    return !this.#reached.has(id) && Boolean(this.#reached.add(id));
  }
}
