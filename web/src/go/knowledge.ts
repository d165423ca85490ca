/** Master's data. It is kept on the page's thread, so that it outlives the workers that use it. */
import { fetchTable } from "./files";

/** How long the first search waits for it, in milliseconds. */
const graceMillis = 1500;

let bytes: Uint8Array | undefined;
let waiting: Promise<void> | undefined;

/** Returns the data if it has arrived. The engine plays without it, only less well. */
export function knowledge(): Uint8Array | undefined {
  return bytes;
}

/** Fetches the data in the background, and waits for it briefly. After a failure it tries again. */
export function fetchKnowledge(): Promise<void> {
  waiting ??= new Promise((resolve) => {
    setTimeout(resolve, graceMillis);
    void fetchTable("master.bin").then((answer) => {
      if (answer instanceof Uint8Array) bytes = answer;
      else if (answer === "failed") waiting = undefined;
      resolve();
    });
  });
  return waiting;
}
