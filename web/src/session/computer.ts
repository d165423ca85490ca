import { Background, type Options, type Resources } from "../go/background";
import { isExtract } from "../go/extracts";
import { gameProgram, go } from "../go/game";
import type { Input, Output } from "../go/instance";
import type { Advice, Choice, Color, GameCalls, View } from "../go/protocol";
import { Strategy } from "../go/strategy";
import { isAbort } from "../go/thread";

/** Why the computer is not yet thinking. */
export type Delay = "fetching" | "failed" | null;

type Report = (delay: Delay) => void;

/** The status line mentions a download that takes longer than this. */
const mentionMillis = 1000;
const retryMillis = 3000;

/** Asks Go for the computer's moves and for hints. The save tells Go which opponent it is. */
export class Computer {
  readonly #worker: Background<keyof GameCalls>;
  readonly #resources: Resources;
  readonly #strategy = new Strategy();

  constructor(resources: Resources) {
    this.#worker = new Background(gameProgram, resources);
    this.#resources = resources;
  }

  /** Starts the worker and the downloads early, so that the first move is as quick as the rest. */
  prepare(view: View): void {
    void this.#worker.prepare();
    if (view.strategyIndex) void this.#strategy.fetchAll(view.strategyIndex);
    if (view.usesMasterData) void this.#resources.masterData.fetch(view.terms.variant);
  }

  /** Unbeatable waits for its data however long that takes. Perfect tries a download only once. */
  async move(view: View, signal: AbortSignal, report: Report): Promise<Choice> {
    for (let doWithout = false; ; ) {
      const choice: Choice = await this.#think("computer.move", view, doWithout, signal);
      const name = choice.needs;
      if (!name) return choice;
      if (isExtract(name)) {
        doWithout = !(await this.#awaitDownload(
          this.#resources.extracts.fetch(name),
          signal,
          report,
        ));
        report(null);
      } else {
        const file = { name, data: await this.#fetchStrategy(name, signal, report) };
        await this.#ask("strategy.add", () => file, {}, signal);
      }
    }
  }

  hint(view: View, signal: AbortSignal): Promise<Advice> {
    return this.#think("computer.hint", { ...view, needsMasterData: true }, false, signal);
  }

  acceptsDraw({ save, terms }: View, to: Color, signal: AbortSignal): Promise<boolean> {
    return this.#worker.ask("computer.acceptsDraw", { save, to }, signal, {
      masterData: terms.variant,
    });
  }

  #think<Name extends "computer.move" | "computer.hint">(
    name: Name,
    { save, terms, needsMasterData }: View,
    doWithout: boolean,
    signal: AbortSignal,
  ): Promise<Output<Name>> {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const options = { masterData: terms.variant, dataOptional: !needsMasterData };
    return this.#ask(name, (hurried) => ({ save, seed, hurried, doWithout }), options, signal);
  }

  /** Where no worker will run, a hurried call on this thread keeps the game going. */
  async #ask<Name extends keyof GameCalls>(
    name: Name,
    input: (hurried: boolean) => Input<Name>,
    options: Options,
    signal: AbortSignal,
  ): Promise<Output<Name>> {
    try {
      return await this.#worker.ask(name, input(false), signal, options);
    } catch (error) {
      if (isAbort(error)) throw error;
      console.warn(error);
      return go(name, input(true));
    }
  }

  /** Fetches a part of Unbeatable's data, again and again until it has arrived. */
  async #fetchStrategy(name: string, signal: AbortSignal, report: Report): Promise<Uint8Array> {
    // After a failure, its message stays until the part has arrived.
    for (let reportSlow = report; ; reportSlow = () => {}) {
      const data = await this.#awaitDownload(this.#strategy.fetch(name), signal, reportSlow);
      report(data ? null : "failed");
      if (data) return data;
      await this.#resources.clock.sleep(retryMillis, signal);
    }
  }

  /** Waits for a download, and mentions it if it takes long. It gives nothing if it fails. */
  async #awaitDownload(download: Promise<Uint8Array>, signal: AbortSignal, report: Report) {
    const cancel = this.#resources.clock.after(
      mentionMillis,
      () => signal.aborted || report("fetching"),
    );
    const data = await download.catch(console.warn);
    cancel();
    signal.throwIfAborted();
    return data;
  }
}
