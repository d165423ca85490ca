import { cachedFile, cacheOf, once } from "./file-cache";
import { go } from "./game";

const tables = new URL("../tables/", import.meta.url);

/**
 * Unbeatable's data. Each rule set has a folder with an index, which is part of the offline copy, and
 * parts that are named by their content. Those are fetched only for a game against it, and then kept.
 */
export class Strategy {
  /** Returns a file that Go has found sound. After a failure, the next call tries again. */
  readonly fetch = once(async (name): Promise<Uint8Array> => {
    const index = name.replace(/[^/]+$/, "index.bin");
    const { data } = await this.#index(index);
    if (name === index) return data;
    return cachedFile(new URL(name, tables), (data) => go("strategy.check", { name, data }));
  });

  /** Fetches an index's parts in the order in which a game needs them, and drops those of other releases. */
  readonly fetchAll = once(async (index) => {
    const { parts } = await this.#index(index);
    for (const name of parts) await this.fetch(name);
    const cache = await cacheOf(new URL(".", tables + index));
    for (const { url } of (await cache?.keys()) ?? []) {
      if (!parts.includes(url.slice(tables.href.length))) await cache?.delete(url);
    }
  });

  readonly #index = once(async (name) => {
    const response = await fetch(new URL(name, tables), { cache: "no-cache" });
    const data = new Uint8Array(await response.arrayBuffer());
    return { data, parts: go("strategy.check", { name, data }) };
  });
}
