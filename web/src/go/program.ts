/**
 * One of Go's two programs, on the page's own thread. It is for calls that take about a millisecond,
 * such as moves and saves. Searches go to a worker, which cannot be reached while it thinks and is
 * ended when its answer is unwanted. Neither holds a game: every call takes the save and returns it.
 */
import { signal } from "@preact/signals";
import { inflated } from "../browser/inflated";
import { countBytes } from "./count-bytes";
import type { Answer, CallName, Input, Instance, Output } from "./instance";
import { instantiate, outputOf } from "./instance";

/** Work that runs during the download, and which the program's start waits for. */
type WarmUp = (module: Promise<WebAssembly.Module>) => Promise<void>;

export class Program<Names extends CallName> {
  /** How much of it has arrived, in per cent. */
  readonly loading = signal<number | "failed">(0);
  /** Whether `now` may be called. */
  readonly arrived = signal(false);
  /** Resolves with the compiled program. After a failed download it waits for the next `load`. */
  readonly ready: Promise<WebAssembly.Module>;
  readonly #file: string;
  readonly #bytes: number;
  readonly #warmUp: WarmUp | undefined;
  #resolveReady: (module: WebAssembly.Module) => void = () => {};
  #call: Instance = () => {
    throw new Error("Go was called before it was ready");
  };
  #loaded: Promise<boolean> | undefined;
  #compiled: Promise<WebAssembly.Module> | undefined;

  constructor(file: string, bytes: number, warmUp?: WarmUp) {
    this.#file = file;
    this.#bytes = bytes;
    this.#warmUp = warmUp;
    this.ready = new Promise((resolve) => {
      this.#resolveReady = resolve;
    });
  }

  /** Fetches it, unless that is done or under way. Reports whether it arrived. */
  readonly load = (): Promise<boolean> => {
    this.#loaded ??= this.#fetch();
    return this.#loaded;
  };

  /** Fetches it for a worker alone, which spares this thread the work of starting it. */
  compile(): Promise<WebAssembly.Module> {
    this.#compiled ??= this.#download().catch((error) => {
      this.#compiled = undefined;
      throw error;
    });
    return this.#compiled;
  }

  /** Makes a call that fetches nothing, and so answers at once. */
  readonly now = <Name extends Names>(name: Name, input: Input<Name>): Output<Name> => {
    const answers: Answer[] = [];
    this.#call(name, input, (answer) => answers.push(answer));
    if (!answers[0]) throw new Error(`${name} did not answer at once`);
    return outputOf(answers[0]);
  };

  /** Makes a call that may fetch a table, but does not search. It waits for the program to arrive. */
  readonly later = async <Name extends Names>(
    name: Name,
    input: Input<Name>,
  ): Promise<Output<Name>> => {
    await this.ready;
    return outputOf(await new Promise((done) => this.#call(name, input, done)));
  };

  async #fetch(): Promise<boolean> {
    if (!this.#compiled) this.loading.value = 0;
    try {
      const downloading = this.compile();
      await this.#warmUp?.(downloading);
      const module = await downloading;
      this.#call = await instantiate(module);
      this.#resolveReady(module);
      this.arrived.value = true;
    } catch (error) {
      console.warn(error);
      this.loading.value = "failed";
      this.#loaded = undefined;
    }
    return this.arrived.peek();
  }

  async #download(): Promise<WebAssembly.Module> {
    const counter = countBytes((bytes) => {
      this.loading.value = Math.floor((100 * bytes) / this.#bytes);
    });
    const program = (await inflated(new URL(this.#file, import.meta.url))).pipeThrough(counter);
    // In Firefox, leaving a page while it compiles a stream keeps the next page from compiling.
    return WebAssembly.compile(await new Response(program).arrayBuffer());
  }
}
