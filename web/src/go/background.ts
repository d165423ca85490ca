import type { Clock } from "../browser/clock";
import type { Extracts } from "./extracts";
import { type CallName, GoError, type Input, type Output } from "./instance";
import type { MasterData } from "./master-data";
import type { Program } from "./program";
import type { Variant } from "./protocol";
import { type GoWorker, isAbort, Thread } from "./thread";

/**
 * How long a worker may be silent before a second gets the same call. Nothing tells a slow worker
 * from one that is stuck, so the first is left to go on.
 */
const silenceMillis = 12_000;

/** What all workers share. */
export interface Resources {
  startWorker: () => GoWorker;
  clock: Clock;
  masterData: MasterData;
  extracts: Extracts;
}

export interface Options {
  /** The game for which the call needs Master's data, if any. */
  masterData?: Variant | undefined;
  /** Whether to use that data only if it has arrived. */
  dataOptional?: boolean;
  /** Whether the call builds on the worker's earlier ones, so that a second would start over. */
  continues?: boolean;
}

/** Makes a program's slow calls in the background, one at a time, in a worker that it replaces as need be. */
export class Background<Names extends CallName> {
  readonly #program: Pick<Program<Names>, "ready">;
  readonly #resources: Resources;
  /** The worker that last answered, and any other that works on the present call. */
  #threads: Thread[] = [];

  constructor(program: Pick<Program<Names>, "ready">, resources: Resources) {
    this.#program = program;
    this.#resources = resources;
  }

  /** Starts the worker ahead of its first call. */
  async prepare(): Promise<void> {
    const module = await this.#program.ready;
    try {
      if (this.#threads.every(({ ended }) => ended)) this.#startThread(module);
    } catch {
      // The first call tries again, and reports it.
    }
  }

  /**
   * Makes a call, on a fresh worker too if the first one dies or takes long. Aborting ends the work
   * at once, and so does a newer call; the promise then rejects with an AbortError.
   */
  async ask<Name extends Names>(
    name: Name,
    input: Input<Name>,
    signal: AbortSignal,
    { masterData, dataOptional = false, continues = false }: Options = {},
  ): Promise<Output<Name>> {
    const module = await this.#program.ready;
    if (masterData && !dataOptional) await this.#resources.masterData.fetch(masterData);
    signal.throwIfAborted();
    endBusy(this.#threads);

    const asked: Thread[] = [];
    const attempt = async (thread = this.#startThread(module)) => {
      asked.push(thread);
      for (const send of this.#missingData(thread, masterData))
        await send().catch((error) => thread.ended || console.warn(error));
      return thread.call(name, input);
    };
    const abandon = () => endBusy(asked);
    signal.addEventListener("abort", abandon);
    try {
      const first = attempt(this.#threads.find(({ ended }) => !ended));
      return await this.#withSecondAttempt(first, attempt, !continues);
    } finally {
      signal.removeEventListener("abort", abandon);
      if (asked.length > 1) abandon();
    }
  }

  /** Ends its workers, to free their memory. The next call starts another. */
  close(): void {
    for (const thread of this.#threads) thread.end();
  }

  #startThread(module: WebAssembly.Module): Thread {
    const thread = new Thread(this.#resources.startWorker());
    thread.start(module);
    this.#threads = [...this.#threads.filter(({ ended }) => !ended), thread];
    return thread;
  }

  /** The calls that send a thread the data that it lacks. Damaged data is refused, and it does without. */
  #missingData(thread: Thread, variant?: Variant): (() => Promise<unknown>)[] {
    const isNew = (data: Uint8Array) => !thread.sent.has(data) && thread.sent.add(data);
    const { masterData, extracts } = this.#resources;
    const master = variant && masterData.of(variant);
    return [
      ...(master && isNew(master) ? [() => thread.call("computer.learn", master)] : []),
      ...extracts.arrived.flatMap((file) =>
        isNew(file.data) ? () => thread.call("extract.add", file) : [],
      ),
    ];
  }

  /** Starts a second attempt once the first has crashed, or if asked once it is slow, and takes either's answer. */
  async #withSecondAttempt<Answer>(
    first: Promise<Answer>,
    start: () => Promise<Answer>,
    ifSlow: boolean,
  ): Promise<Answer> {
    let started: Promise<Answer> | undefined;
    const second = () => {
      started ??= start();
      return started;
    };
    let cancel = () => {};
    const late = new Promise<Answer>((resolve) => {
      const overtake = () => resolve(second().catch(ifCrashed(() => first)));
      if (ifSlow) cancel = this.#resources.clock.after(silenceMillis, overtake);
    });
    return Promise.race([first.catch(ifCrashed(second)), late]).finally(cancel);
  }
}

function endBusy(threads: Thread[]): void {
  for (const thread of threads) if (thread.busy) thread.end();
}

function ifCrashed<Answer>(instead: () => Promise<Answer>) {
  return (error: unknown) => {
    if (error instanceof GoError || isAbort(error)) throw error;
    return instead();
  };
}
