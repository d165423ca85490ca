/**
 * Go on the page's own thread, for calls that answer at once. It keeps the rules out of the
 * worker, which cannot be reached while it thinks and is simply ended when its answer is unwanted.
 */
import { type ReadonlySignal, signal } from "@preact/signals";
import { download } from "./download";
import { type Instance, instantiate } from "./instance";
import { rehearse } from "./rehearsal";

const progress = signal<number | "failed">(0);
const callable = signal(false);

/** How much of Go has arrived, in per cent. */
export const loading: ReadonlySignal<number | "failed"> = progress;
/** Whether `go` may be called. */
export const arrived: ReadonlySignal<boolean> = callable;

let instance: Instance | undefined;
let announce: (module: WebAssembly.Module) => void;

/** Settles, with the compiled program, once `go` may be called. A failed download leaves it waiting for the next. */
export const goReady = new Promise<WebAssembly.Module>((resolve) => {
  announce = resolve;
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
  progress.value = 0;
  try {
    const arriving = download((share) => {
      progress.value = Math.floor(100 * share);
    });
    await rehearse(arriving);
    const module = await arriving;
    instance = await instantiate(module);
    announce(module);
    callable.value = true;
  } catch (error) {
    console.warn(error);
    progress.value = "failed";
  }
}
