import type { Reply, Request } from "../worker";
import { goReady } from "./core";
import { type CallName, GoError, type Input, type Output } from "./instance";
import { fetchKnowledge, knowledge } from "./knowledge";

/** A worker that is silent for this long, in milliseconds, is taken for dead. */
const patience = 12_000;

/** Go in a worker, for calls that take time. It makes one call at a time. */
export class Thinker {
  #worker: Worker | undefined;
  #abandon: (() => void) | undefined;
  /** The worker that has been sent Master's data. */
  #taught: Worker | undefined;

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
    const request = { name, input, knowledge: knowledge() };
    const attempt = () => this.#send(module, request, signal) as Promise<Output<Name>>;
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof GoError || isAbort(error)) throw error;
      return attempt();
    }
  }

  #start(module: WebAssembly.Module): Worker {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL(WORKER_FILE, import.meta.url), { type: "module" });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.#discard(worker);
    });
    worker.postMessage(module);
    this.#worker = worker;
    return worker;
  }

  #discard(worker: Worker): void {
    worker.terminate();
    if (this.#worker === worker) this.#worker = undefined;
  }

  #send(module: WebAssembly.Module, request: Request, signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted();
    this.#abandon?.();
    const worker = this.#start(module);
    return new Promise((resolve, reject) => {
      const settle = () => {
        clearTimeout(watchdog);
        signal.removeEventListener("abort", abandon);
        worker.onmessage = worker.onerror = null;
        this.#abandon = undefined;
      };
      const fail = (error: Error) => {
        settle();
        this.#discard(worker);
        reject(error);
      };
      const abandon = () => fail(new DOMException("the answer is no longer wanted", "AbortError"));
      const watchdog = setTimeout(() => fail(new Error("the worker does not answer")), patience);
      this.#abandon = abandon;
      signal.addEventListener("abort", abandon);
      worker.onerror = () => fail(new Error("the worker has crashed"));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        settle();
        if ("refused" in data) reject(new GoError(data.refused, data.cause));
        else resolve(data.output);
      };
      const lesson = this.#taught === worker ? undefined : request.knowledge;
      if (lesson) this.#taught = worker;
      worker.postMessage({ ...request, knowledge: lesson });
    });
  }
}

export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}
