/**
 * Go on the page's own thread, for calls that answer at once. It keeps the rules out of the
 * worker, which cannot be reached while it thinks and is simply ended when its answer is unwanted.
 */
import { signal } from "@preact/signals";
import { download } from "./download";
import { type Instance, instantiate } from "./instance";
import { rehearse } from "./rehearsal";

/** How much of Go has arrived, in per cent. */
export const loading = signal<number | "failed">(0);

let instance: Instance | undefined;
let arrived: (module: WebAssembly.Module) => void;

/** Settles, with the compiled program, once `go` may be called. A failed download leaves it waiting for the next. */
export const goReady = new Promise<WebAssembly.Module>((resolve) => {
  arrived = resolve;
});

export const go: Instance["now"] = (name, input) => started().now(name, input);

/** Makes a call that fetches but does not think. It may be made before Go has arrived. */
export const goLater: Instance["later"] = async (name, input) => {
  await goReady;
  return started().later(name, input);
};

function started(): Instance {
  if (!instance) throw new Error("Go was called before goReady");
  return instance;
}

export async function loadGo(): Promise<void> {
  loading.value = 0;
  try {
    const arriving = download((share) => {
      loading.value = Math.floor(100 * share);
    });
    await rehearse(arriving);
    const module = await arriving;
    instance = await instantiate(module);
    arrived(module);
  } catch (error) {
    console.warn(error);
    loading.value = "failed";
  }
}
