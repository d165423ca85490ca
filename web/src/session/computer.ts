import { go } from "../go/core";
import type { Output } from "../go/instance";
import { fetchKnowledge } from "../go/knowledge";
import type { Color, View } from "../go/protocol";
import { Thinker } from "../go/thinker";
import { isAbort } from "../go/thread";

/** Whoever sits in a computer's seat, and gives hints. Go knows which opponent that is. */
export class Computer {
  readonly #thinker = new Thinker();

  /** Gets ready for a game, so that its first move is as quick as the rest. */
  prepare(view: View): void {
    void this.#thinker.warm();
    if (view.usesKnowledge) void fetchKnowledge();
  }

  /** Asks for a move. Where no worker will run, a brief search on this thread keeps the game going. */
  async think<Name extends "computer.move" | "computer.hint">(
    name: Name,
    view: View,
    signal: AbortSignal,
  ): Promise<Output<Name>> {
    const input = { save: view.save, seed: Math.floor(Math.random() * 2 ** 32), hurried: false };
    const needsKnowledge = name === "computer.hint" || view.needsKnowledge;
    try {
      return await this.#thinker.ask(name, input, signal, { needsKnowledge });
    } catch (error) {
      if (isAbort(error)) throw error;
      console.warn(error);
      return go(name, { ...input, hurried: true });
    }
  }

  acceptsDraw({ save }: View, to: Color, signal: AbortSignal): Promise<boolean> {
    return this.#thinker.ask("computer.acceptsDraw", { save, to }, signal);
  }
}
