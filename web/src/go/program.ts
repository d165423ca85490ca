/**
 * One of Go's programs on the page's own thread, for calls that answer at once. That keeps the rules
 * out of the worker, which cannot be reached while it thinks and is simply ended when its answer is
 * unwanted.
 */
import { signal } from "@preact/signals";
import { download } from "./download";
import { type CallName, type Input, type Instance, instantiate, type Output } from "./instance";

export class Program<Names extends CallName> {
  /** How much of it has arrived, in per cent. */
  readonly loading = signal<number | "failed">(0);
  /** Whether `now` may be called. */
  readonly arrived = signal(false);
  /** Settles, with the compiled program, once it has arrived. A failed download leaves it waiting for the next. */
  readonly ready: Promise<WebAssembly.Module>;
  readonly #download: (progress: (share: number) => void) => Promise<WebAssembly.Module>;
  #announce: (module: WebAssembly.Module) => void = () => {};
  #instance: Instance | undefined;
  #loaded: Promise<boolean> | undefined;

  /** `prepare` is given the download, and may hold the start up. */
  constructor(
    file: string,
    bytes: number,
    prepare?: (module: Promise<WebAssembly.Module>) => Promise<void>,
  ) {
    this.ready = new Promise((resolve) => {
      this.#announce = resolve;
    });
    this.#download = async (progress) => {
      const arriving = download(file, (arrived) => progress(arrived / bytes));
      await prepare?.(arriving);
      return arriving;
    };
  }

  /** Fetches it, unless that is done or under way. Reports whether it arrived. */
  readonly load = (): Promise<boolean> => {
    this.#loaded ??= this.#fetch();
    return this.#loaded;
  };

  readonly now = <Name extends Names>(name: Name, input: Input<Name>): Output<Name> =>
    this.#started().now(name, input);

  /** Makes a call that fetches but does not think. It may be made before the program has arrived. */
  readonly later = async <Name extends Names>(
    name: Name,
    input: Input<Name>,
  ): Promise<Output<Name>> => {
    await this.ready;
    return this.#started().later(name, input);
  };

  #started(): Instance {
    if (!this.#instance) throw new Error("Go was called before it was ready");
    return this.#instance;
  }

  async #fetch(): Promise<boolean> {
    this.loading.value = 0;
    try {
      const module = await this.#download((share) => {
        this.loading.value = Math.floor(100 * share);
      });
      this.#instance = await instantiate(module);
      this.#announce(module);
      this.arrived.value = true;
    } catch (error) {
      console.warn(error);
      this.loading.value = "failed";
      this.#loaded = undefined;
    }
    return this.arrived.peek();
  }
}
