// The page's workers. Each runs the real Go program, but on the test's own thread.
import { setImmediate as nextTurn } from "node:timers/promises";
import { instantiate } from "../src/go/instance";
import { idle, track } from "./idle";

export class TestWorkers {
  /** Every worker so far. */
  readonly started: TestWorker[] = [];
  /** What a worker does with its next call. A "silent" one answers once `release` is called. */
  behaviour: "answer" | "silent" | "crash" = "answer";
  /** Whether the browser refuses to start any. */
  blocked = false;
  #held: (() => void)[] = [];

  readonly start = () => {
    if (this.blocked) throw new DOMException("no workers", "SecurityError");
    this.started.push(new TestWorker(this));
    return this.started.at(-1);
  };

  /** The name of every call so far, worker by worker. */
  get calls() {
    return this.started.flatMap((worker) => worker.calls);
  }

  hold(work: () => void) {
    this.#held.push(work);
  }

  async release() {
    this.behaviour = "answer";
    for (const work of this.#held.splice(0)) work();
    await idle();
  }
}

class TestWorker {
  onmessage = null;
  onerror = null;
  terminated = false;
  readonly calls: string[] = [];
  readonly #all: TestWorkers;
  #module: WebAssembly.Module;
  #instance;

  constructor(all: TestWorkers) {
    this.#all = all;
  }

  postMessage(message) {
    if (message instanceof WebAssembly.Module) {
      this.#module = message;
      return;
    }
    this.calls.push(message.name);
    const { behaviour } = this.#all;
    if (behaviour === "silent") this.#all.hold(() => this.#answer(message));
    else if (behaviour === "answer") this.#answer(message);
    else void track(nextTurn().then(() => this.onerror(new Event("error"))));
  }

  terminate() {
    this.terminated = true;
  }

  async #answer({ name, input }) {
    // Most workers are never asked anything, so Go starts only now.
    this.#instance ??= instantiate(this.#module);
    const [go] = await track(Promise.all([this.#instance, nextTurn()]));
    if (this.terminated) return;
    const data = await new Promise((done) => go(name, input, done));
    await track(nextTurn());
    if (!this.terminated) this.onmessage({ data });
  }
}
