import { extracts } from "./extracts";
import { type CallName, GoError, type Input, type Output } from "./instance";
import { fetchMasterData, knowledge } from "./master-data";
import type { Program } from "./program";
import type { Variant } from "./protocol";
import { isAbort, Thread } from "./thread";

/**
 * How long a worker may be silent, in milliseconds, before a second gets the same call. Nothing
 * tells a slow worker from one that is stuck, so the first is left to go on.
 */
const patience = 12_000;

export interface Options {
  /** The game whose Master's data the call is to have, if any. */
  masterData?: Variant | undefined;
  /** Whether to use that data only if it has arrived. */
  dataOptional?: boolean;
  /** Whether the call builds on the worker's earlier ones, so that a second would start over. */
  continues?: boolean;
}

/** Makes calls that take time, one at a time, in a worker that it replaces as need be. */
export class Background<Names extends CallName> {
  readonly #program: Program<Names>;
  /** The worker that last answered, and any other that works on the present call. */
  #threads: Thread[] = [];
  /** The data that each thread has been sent. */
  readonly #taught = new WeakMap<Thread, Set<Uint8Array>>();

  constructor(program: Program<Names>) {
    this.#program = program;
  }

  /** Starts the worker ahead of its first call. */
  async warm(): Promise<void> {
    const module = await this.#program.ready;
    try {
      if (this.#threads.every(({ ended }) => ended)) this.#hire(module);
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
    if (masterData && !dataOptional) await fetchMasterData(masterData);
    signal.throwIfAborted();
    dismiss(this.#threads);

    const asked: Thread[] = [];
    const attempt = async (idle?: Thread) => {
      const thread = idle ?? this.#hire(module);
      asked.push(thread);
      for (const lesson of this.#lessons(thread, masterData))
        await lesson().catch((error) => thread.ended || console.warn(error));
      return thread.call(name, input);
    };
    const abandon = () => dismiss(asked);
    signal.addEventListener("abort", abandon);
    try {
      const first = attempt(this.#threads.find(({ ended }) => !ended));
      return await withSecond(first, attempt, continues ? undefined : patience);
    } finally {
      signal.removeEventListener("abort", abandon);
      if (asked.length > 1) abandon();
    }
  }

  #hire(module: WebAssembly.Module): Thread {
    const thread = new Thread();
    thread.start(module);
    this.#threads = [...this.#threads.filter(({ ended }) => !ended), thread];
    return thread;
  }

  /** The calls that hand a thread the data that it lacks. Damaged data is refused, and it does without. */
  #lessons(thread: Thread, masterData?: Variant): (() => Promise<unknown>)[] {
    const sent = this.#taught.get(thread) ?? new Set();
    this.#taught.set(thread, sent);
    const isNew = (data: Uint8Array) => !sent.has(data) && sent.add(data);
    const master = masterData && knowledge(masterData);
    return [
      ...(master && isNew(master) ? [() => thread.call("computer.learn", master)] : []),
      ...extracts().flatMap((file) =>
        isNew(file.data) ? () => thread.call("extract.add", file) : [],
      ),
    ];
  }
}

function dismiss(threads: Thread[]): void {
  for (const thread of threads) if (thread.busy) thread.end();
}

/** Starts a second attempt once the first has crashed or run for `millis`, and takes either's answer. */
async function withSecond<Answer>(
  first: Promise<Answer>,
  start: () => Promise<Answer>,
  millis?: number,
): Promise<Answer> {
  let second: Promise<Answer> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<Answer>((resolve) => {
    if (millis === undefined) return;
    timer = setTimeout(() => {
      second ??= start();
      resolve(second.catch(ifCrashed(() => first)));
    }, millis);
  });
  const retry = () => {
    second ??= start();
    return second;
  };
  return Promise.race([first.catch(ifCrashed(retry)), late]).finally(() => clearTimeout(timer));
}

function ifCrashed<Answer>(instead: () => Promise<Answer>) {
  return (error: unknown) => {
    if (error instanceof GoError || isAbort(error)) throw error;
    return instead();
  };
}
