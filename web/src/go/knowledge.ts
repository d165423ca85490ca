/** Master's data. It is kept on the page's thread, so that it outlives the workers that use it. */
import { fetchTable } from "./files";

/** How long the first search waits for it, in milliseconds. */
const graceMillis = 1500;

let bytes: Uint8Array | undefined;
let waiting: Promise<void> | undefined;

/**
 * Fetches the data in the background, and returns it if it is there in good time. The engine plays
 * without it, only less well. After a failure the next call tries again.
 */
export async function knowledge(): Promise<Uint8Array | undefined> {
  waiting ??= new Promise((resolve) => {
    setTimeout(resolve, graceMillis);
    void fetchTable("master.bin").then((answer) => {
      if (answer instanceof Uint8Array) bytes = answer;
      else if (answer === "failed") waiting = undefined;
      resolve();
    });
  });
  await waiting;
  return bytes;
}
