/**
 * A browser compiles each of Go's functions when it is first called, once for all threads. Letting
 * a worker make the first calls spares the page's thread half a second on a cheap phone.
 */
import { sleep } from "../pauses";
import type { Settings } from "../protocol";
import type { Reply, Request } from "../worker";
import type { Output } from "./instance";

/** How long the page waits for the rehearsal, in milliseconds. */
const patience = 1000;

const settings: Settings = { opponent: "easy", variant: "nine", flying: true, side: "white" };

/** Starts a game and makes a move in it. Only a failed download rejects, since the page can do without. */
export async function rehearse(download: Promise<WebAssembly.Module>): Promise<void> {
  let worker: Worker;
  try {
    worker = new Worker(new URL(WORKER_FILE, import.meta.url), { type: "module" });
  } catch {
    return;
  }
  const failed = new Promise((resolve) => {
    worker.onerror = (event) => resolve(event.preventDefault());
  });
  const ask = (request: Request) =>
    new Promise<Reply>((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
      worker.postMessage(request);
    });
  const play = async () => {
    const started = await ask({ name: "table.start", input: { save: "", settings } });
    if (!("output" in started)) return;
    const { save } = started.output as Output<"table.start">;
    await ask({ name: "table.try", input: { save, from: "", to: "a1", take: "" } });
  };
  try {
    worker.postMessage(await download);
    await Promise.race([play(), failed, sleep(patience)]);
  } finally {
    worker.terminate();
  }
}
