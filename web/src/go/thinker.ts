import { goReady } from "./core";
import { type CallName, GoError, type Input, type Output } from "./instance";
import { fetchKnowledge, knowledge } from "./knowledge";
import { isAbort, Thread } from "./thread";

/** Makes calls that take time, one at a time, in a worker that it replaces as need be. */
export class Thinker {
  #thread: Thread | undefined;
  /** The thread that has been sent Master's data. */
  #taught: Thread | undefined;

  /** Starts the worker ahead of its first call. */
  async warm(): Promise<void> {
    const module = await goReady;
    try {
      this.#start(module);
    } catch {
      // The first call tries again, and reports it.
    }
  }

  /**
   * Makes a call, on a fresh worker if the first one dies. Aborting ends the worker at once, and
   * so does a newer call; the promise then rejects with an AbortError. Master's data is fetched
   * first, unless the call has no need of it.
   */
  async ask<Name extends CallName>(
    name: Name,
    input: Input<Name>,
    signal: AbortSignal,
    { needsKnowledge = true } = {},
  ): Promise<Output<Name>> {
    const module = await goReady;
    if (needsKnowledge) await fetchKnowledge();
    const attempt = async () => {
      signal.throwIfAborted();
      if (this.#thread?.busy) this.#thread.end();
      const thread = this.#start(module);
      const abandon = () => thread.end();
      signal.addEventListener("abort", abandon);
      try {
        const data = knowledge();
        if (data && this.#taught !== thread) await this.#teach(thread, data);
        return await thread.call(name, input);
      } finally {
        signal.removeEventListener("abort", abandon);
      }
    };
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof GoError || isAbort(error)) throw error;
      return attempt();
    }
  }

  #start(module: WebAssembly.Module): Thread {
    if (!this.#thread || this.#thread.ended) {
      this.#thread = new Thread();
      this.#thread.start(module);
    }
    return this.#thread;
  }

  /** Damaged data is refused, and the engine plays on without it. An ended thread fails its next call. */
  async #teach(thread: Thread, data: Uint8Array): Promise<void> {
    this.#taught = thread;
    await thread.call("computer.learn", data).catch((error) => thread.ended || console.warn(error));
  }
}
