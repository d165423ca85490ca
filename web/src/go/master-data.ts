/** Master's data. It is kept on the page's thread, so that it outlives the workers that use it. */

import { cacheOf } from "./file-cache";
import { fetchTable } from "./files";
import { boardPlans, type Variant } from "./protocol";

/** How long the first search waits for it, in milliseconds. */
const graceMillis = 1500;

/** By the name of the file. */
const arrived = new Map<string, Uint8Array>();
const waiting = new Map<string, Promise<void>>();

/** Returns a game's data if it has arrived. The engine plays without it, only less well. */
export function knowledge(variant: Variant): Uint8Array | undefined {
  return arrived.get(boardPlans[variant].knowledge);
}

/** Fetches a game's data in the background, and waits for it briefly. After a failure it tries again. */
export function fetchMasterData(variant: Variant): Promise<void> {
  const name = boardPlans[variant].knowledge;
  const wait =
    waiting.get(name) ??
    new Promise<void>((resolve) => {
      setTimeout(resolve, graceMillis);
      void (name === boardPlans.nine.knowledge ? fetchTable(name) : fetchOrRecall(name)).then(
        (answer) => {
          if (answer instanceof Uint8Array) arrived.set(name, answer);
          else if (answer === "failed") waiting.delete(name);
          resolve();
        },
      );
    });
  waiting.set(name, wait);
  return wait;
}

/** The offline copy has only nine men's data. That of other games is kept once it has been used. */
async function fetchOrRecall(name: string): ReturnType<typeof fetchTable> {
  const url = new URL(`../tables/${name}`, import.meta.url);
  const [answer, cache] = await Promise.all([fetchTable(name), cacheOf(new URL(".", url))]);
  try {
    if (answer instanceof Uint8Array) await cache?.put(url, new Response(answer.slice()));
    const kept = answer === "failed" && (await cache?.match(url));
    if (kept) return new Uint8Array(await kept.arrayBuffer());
  } catch (error) {
    console.warn(error);
  }
  return answer;
}
