/**
 * Go on the page's own thread, for calls that answer at once. It keeps the rules out of the
 * worker, which cannot be reached while it thinks and is simply ended when its answer is unwanted.
 */
import { signal } from "@preact/signals";
import { download } from "./download";
import { type Call, instantiate } from "./instance";

/** How much of Go has arrived, in per cent. */
export const loading = signal<number | "failed">(0);

let call: Call | undefined;
let arrived: (module: WebAssembly.Module) => void;

/** Settles, with the compiled program, once `go` may be called. A failed download leaves it waiting for the next. */
export const goReady = new Promise<WebAssembly.Module>((resolve) => {
  arrived = resolve;
});

export const go: Call = (name, input) => {
  if (!call) throw new Error(`${name} was called before goReady`);
  return call(name, input);
};

export async function loadGo(): Promise<void> {
  loading.value = 0;
  try {
    const module = await download((share) => {
      loading.value = Math.floor(100 * share);
    });
    call = await instantiate(module);
    arrived(module);
  } catch (error) {
    console.warn(error);
    loading.value = "failed";
  }
}
