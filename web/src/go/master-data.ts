import type { Clock } from "../browser/clock";
import { cacheOf, keptFile } from "./file-cache";
import { fetchTable } from "./files";
import { boardPlans, type Variant } from "./protocol";

/** How long the first search waits for the data. */
const waitMillis = 1500;

/** Master's data for each game. It is held on the page's thread, so that it outlives the workers that use it. */
export class MasterData {
  readonly #clock: Clock;
  /** By the name of the file. */
  readonly #arrived = new Map<string, Uint8Array>();
  readonly #waiting = new Map<string, Promise<void>>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Returns a game's data if it has arrived. The engine plays without it, only less well. */
  of(variant: Variant): Uint8Array | undefined {
    return this.#arrived.get(boardPlans[variant].masterData);
  }

  /** Fetches a game's data in the background, and waits for it briefly. After a failure it tries again. */
  fetch(variant: Variant): Promise<void> {
    const name = boardPlans[variant].masterData;
    const wait = this.#waiting.get(name) ?? this.briefly(this.#download(name));
    this.#waiting.set(name, wait);
    return wait;
  }

  /** Waits for a download, but no longer than a search should. */
  async briefly(download: Promise<unknown>): Promise<void> {
    await Promise.race([download, this.#clock.sleep(waitMillis)]);
  }

  /** Reads a game's data if it is part of the offline copy or has been kept, and waits until that is done. */
  async readOffline(variant: Variant): Promise<void> {
    const name = boardPlans[variant].masterData;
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

/** The offline copy has only nine men's data. That of other games is kept once it has been used. */
const offlineName = boardPlans.nine.masterData;

const folder = new URL("../tables/", import.meta.url);

async function fetchOrReadCache(name: string): ReturnType<typeof fetchTable> {
  const url = new URL(name, folder);
  const [answer, cache] = await Promise.all([fetchTable(name), cacheOf(folder)]);
  if (answer instanceof Uint8Array)
    await cache?.put(url, new Response(answer.slice())).catch(console.warn);
  return (answer === "failed" && (await keptFile(url))) || answer;
}
