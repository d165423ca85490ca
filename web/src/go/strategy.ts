import { cachedFile, cacheOf, once } from "./file-cache";
import { go } from "./game";

const index = "index.bin";
const folder = new URL("../tables/unbeatable/", import.meta.url);

/**
 * Unbeatable's data: an index, which is part of the offline copy, and parts that are named by their
 * content. Those are fetched only for a game against it, and then kept.
 */
export class Strategy {
  #fetchingAll: Promise<void> | undefined;

  /** Returns a file that Go has found sound. After a failure, the next call tries again. */
  readonly fetch = once(async (name): Promise<Uint8Array> => {
    const url = new URL(name, folder);
    const check = (data: Uint8Array) => go("strategy.check", { name, data });
    if (name !== index) return this.fetch(index).then(() => cachedFile(url, check));
    const data = new Uint8Array(await (await fetch(url, { cache: "no-cache" })).arrayBuffer());
    check(data);
    return data;
  });

  /** Fetches the parts in the order in which a game needs them, and drops those of other releases. */
  fetchAll(): void {
    this.#fetchingAll ??= this.#downloadAll().catch(() => {
      this.#fetchingAll = undefined;
    });
  }

  async #downloadAll(): Promise<void> {
    const names = go("strategy.check", { name: index, data: await this.fetch(index) });
    for (const name of names) await this.fetch(name);
    const cache = await cacheOf(folder);
    for (const { url } of (await cache?.keys()) ?? []) {
      if (!names.includes(url.slice(folder.href.length))) await cache?.delete(url);
    }
  }
}
