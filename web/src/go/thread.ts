import { type Answer, type CallName, type Input, type Output, outputOf } from "./instance";

/** What a thread needs of a worker. */
export type GoWorker = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;

/** It throws where the browser allows no worker. */
export function startWorker(): GoWorker {
  return new Worker(new URL(WORKER_FILE, import.meta.url), { type: "module" });
}

/** Go in a worker of its own, making one call at a time until it is ended. */
export class Thread {
  /** The data that it has been sent. */
  readonly sent = new Set<Uint8Array>();
  readonly #worker: GoWorker;
  #ended: Error | undefined;
  #reject: ((error: Error) => void) | undefined;

  constructor(worker: GoWorker) {
    this.#worker = worker;
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(new Error("the worker has crashed"));
    };
  }

  get ended(): boolean {
    return this.#ended !== undefined;
  }

  get busy(): boolean {
    return this.#reject !== undefined;
  }

  /** Hands it the program, which must come before any call. */
  start(module: WebAssembly.Module): void {
    this.#worker.postMessage(module);
  }

  /** Rejects with a GoError if Go refuses, and otherwise only once the worker is ended. */
  async call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    if (this.#ended) throw this.#ended;
    try {
      const answer = await new Promise<Answer>((resolve, reject) => {
        this.#reject = reject;
        this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
        this.#worker.postMessage({ name, input });
      });
      return outputOf(answer);
    } finally {
      this.#reject = undefined;
    }
  }

  /** A busy worker reads no messages, so this is the only way to stop a call. */
  end(reason: Error = new DOMException("the answer is no longer wanted", "AbortError")): void {
    this.#ended ??= reason;
    this.#worker.terminate();
    this.#reject?.(reason);
  }
}

export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}
