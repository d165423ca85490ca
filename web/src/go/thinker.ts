import { goReady } from "./core";
import { type CallName, GoError, type Input, type Output } from "./instance";
import { fetchKnowledge, knowledge } from "./knowledge";
import { isAbort, Thread } from "./thread";

/**
 * How long a worker may be silent, in milliseconds, before a second gets the same call. Nothing
 * tells a slow worker from one that is stuck, so the first is left to go on.
 */
const patience = 12_000;

interface Options {
  /** Whether to fetch Master's data first. */
  needsKnowledge?: boolean;
  /** Whether the call builds on the worker's earlier ones, so that a second would start over. */
  continues?: boolean;
}

/** Makes calls that take time, one at a time, in a worker that it replaces as need be. */
export class Thinker {
  /** The worker that last answered, and any other that works on the present call. */
  #threads: Thread[] = [];
  /** The threads that have been sent Master's data. */
  readonly #taught = new WeakSet<Thread>();

  /** Starts the worker ahead of its first call. */
  async warm(): Promise<void> {
    const module = await goReady;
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
  async ask<Name extends CallName>(
    name: Name,
    input: Input<Name>,
    signal: AbortSignal,
    { needsKnowledge = true, continues = false }: Options = {},
  ): Promise<Output<Name>> {
    const module = await goReady;
    if (needsKnowledge) await fetchKnowledge();
    signal.throwIfAborted();
    dismiss(this.#threads);

    const asked: Thread[] = [];
    const attempt = async (idle?: Thread) => {
      const thread = idle ?? this.#hire(module);
      asked.push(thread);
      const data = knowledge();
      if (data && !this.#taught.has(thread)) await this.#teach(thread, data);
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

  /** Damaged data is refused, and the engine plays on without it. An ended thread fails its next call. */
  async #teach(thread: Thread, data: Uint8Array): Promise<void> {
    this.#taught.add(thread);
    await thread.call("computer.learn", data).catch((error) => thread.ended || console.warn(error));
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
