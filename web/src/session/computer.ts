import { sleep } from "../browser/pauses";
import { go } from "../go/core";
import type { CallName, Input, Output } from "../go/instance";
import { fetchKnowledge } from "../go/knowledge";
import type { Advice, Choice, Color, View } from "../go/protocol";
import { keepStrategy, strategyFile } from "../go/strategy";
import { Thinker } from "../go/thinker";
import { isAbort } from "../go/thread";

/** Why the computer is not yet thinking. */
export type Delay = "fetching" | "failed" | null;

/** In milliseconds: how long a download goes unmentioned, and the pause before another try. */
const [quietMillis, retryMillis] = [1000, 3000];

/** Whoever sits in a computer's seat, and gives hints. Go knows which opponent that is. */
export class Computer {
  readonly #thinker = new Thinker();

  /** Gets ready for a game, so that its first move is as quick as the rest. */
  prepare(view: View): void {
    void this.#thinker.warm();
    if (view.opponent === "unbeatable") keepStrategy();
    if (view.usesKnowledge) void fetchKnowledge();
  }

  /** Asks for a move. Unbeatable waits for any data that it needs, however long that takes. */
  async move(view: View, signal: AbortSignal, report: (delay: Delay) => void): Promise<Choice> {
    for (;;) {
      const choice = await this.#think("computer.move", view, view.needsKnowledge, signal);
      if (!choice.needs) return choice;
      const file = { name: choice.needs, data: await waitFor(choice.needs, signal, report) };
      await this.#ask("strategy.add", () => file, false, signal);
    }
  }

  hint(view: View, signal: AbortSignal): Promise<Advice> {
    return this.#think("computer.hint", view, true, signal);
  }

  acceptsDraw({ save }: View, to: Color, signal: AbortSignal): Promise<boolean> {
    return this.#thinker.ask("computer.acceptsDraw", { save, to }, signal);
  }

  #think<Name extends "computer.move" | "computer.hint">(
    name: Name,
    { save }: View,
    needsKnowledge: boolean,
    signal: AbortSignal,
  ): Promise<Output<Name>> {
    const seed = Math.floor(Math.random() * 2 ** 32);
    return this.#ask(name, (hurried) => ({ save, seed, hurried }), needsKnowledge, signal);
  }

  /** Where no worker will run, a hurried call on this thread keeps the game going. */
  async #ask<Name extends CallName>(
    name: Name,
    input: (hurried: boolean) => Input<Name>,
    needsKnowledge: boolean,
    signal: AbortSignal,
  ): Promise<Output<Name>> {
    try {
      return await this.#thinker.ask(name, input(false), signal, { needsKnowledge });
    } catch (error) {
      if (isAbort(error)) throw error;
      console.warn(error);
      return go(name, input(true));
    }
  }
}

async function waitFor(name: string, signal: AbortSignal, report: (delay: Delay) => void) {
  const tell = (delay: Delay) => signal.aborted || report(delay);
  const timer = setTimeout(tell, quietMillis, "fetching");
  for (;;) {
    const data = await strategyFile(name).catch(console.warn);
    clearTimeout(timer);
    tell(data ? null : "failed");
    if (data) return data;
    await sleep(retryMillis, signal);
  }
}
