import type { Clock } from "../browser/clock";
import { cacheOf, keptFile } from "./file-cache";
import { fetchTable } from "./files";
import { boardPlans, type Variant } from "./protocol";

/** How long the first search waits for the data. */
const waitMillis = 1500;

/** Returns the name of the file with Master's data for a game. */
export const masterFile = (variant: Variant) => boardPlans[variant].masterData;

/**
 * Master's data for each game, and the coach's network, by the names of their files. It is held on
 * the page's thread, so that it outlives the workers that use it.
 */
export class MasterData {
  readonly #clock: Clock;
  readonly #arrived = new Map<string, Uint8Array>();
  readonly #waiting = new Map<string, Promise<void>>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Returns a file if it has arrived. The engine plays without it, only less well. */
  of(name: string): Uint8Array | undefined {
    return this.#arrived.get(name);
  }

  /** Fetches a file in the background, and waits for it briefly. After a failure it tries again. */
  fetch(name: string): Promise<void> {
    const wait = this.#waiting.get(name) ?? this.briefly(this.#download(name));
    this.#waiting.set(name, wait);
    return wait;
  }

  /** Waits for a download, but no longer than a search should. */
  briefly(download: Promise<unknown>): Promise<void> {
    return Promise.race([download, this.#clock.sleep(waitMillis)]).then(() => {});
  }

  /** Reads a file if it is part of the offline copy or has been kept, and waits until that is done. */
  async readOffline(name: string): Promise<void> {
    if (this.#arrived.has(name)) return;
    const data = await (name === offlineName ? fetchTable(name) : keptFile(new URL(name, folder)));
    if (data instanceof Uint8Array) this.#arrived.set(name, data);
  }

  async #download(name: string): Promise<void> {
    const load = name === offlineName ? fetchTable : fetchOrReadCache;
    const answer = await load(name);
    if (answer instanceof Uint8Array) this.#arrived.set(name, answer);
    else if (answer === "failed") this.#waiting.delete(name);
  }
}

/** The offline copy has only nine men's data. The other files are kept once they have been used. */
const offlineName = masterFile("nine");

const folder = new URL("../tables/", import.meta.url);

async function fetchOrReadCache(name: string): ReturnType<typeof fetchTable> {
  const url = new URL(name, folder);
  const [answer, cache] = await Promise.all([fetchTable(name), cacheOf(folder)]);
  if (answer instanceof Uint8Array)
    await cache?.put(url, new Response(answer.slice())).catch(console.warn);
  return (answer === "failed" && (await keptFile(url))) || answer;
}
