/**
 * Unbeatable's data: an index, which is part of the offline copy, and parts that are named by their
 * content. Those are fetched only for a game against it, and then kept.
 */
import { go } from "./core";

const index = "index.bin";
const folder = new URL("../tables/unbeatable/", import.meta.url);

const files = new Map<string, Promise<Uint8Array>>();
let keeping = false;

/** Returns a file that Go has found sound. After a failure, the next call tries again. */
export function strategyFile(name: string): Promise<Uint8Array> {
  const file = files.get(name) ?? load(name);
  files.set(name, file);
  file.catch(() => files.delete(name));
  return file;
}

/** Fetches the parts in the order in which a game needs them, and drops those of other releases. */
export function keepStrategy(): void {
  if (keeping) return;
  keeping = true;
  keepAll().catch(() => {
    keeping = false;
  });
}

async function keepAll(): Promise<void> {
  const names = go("strategy.check", { name: index, data: await strategyFile(index) });
  for (const name of names) await strategyFile(name);
  const cache = await openCache();
  for (const { url } of (await cache?.keys()) ?? []) {
    if (!names.includes(url.slice(folder.href.length))) await cache?.delete(url);
  }
}

async function load(name: string): Promise<Uint8Array> {
  const url = new URL(name, folder);
  if (name === index) return checked(name, await fetch(url, { cache: "no-cache" }));
  await strategyFile(index);
  const cache = await openCache();
  const kept = await cache
    ?.match(url)
    .then((response) => response && checked(name, response))
    .catch(() => undefined);
  if (kept) return kept;
  const data = await checked(name, await fetch(url, { cache: "no-store" }));
  await cache?.put(url, new Response(data)).catch(console.warn);
  return data;
}

async function checked(name: string, response: Response): Promise<Uint8Array<ArrayBuffer>> {
  const data = new Uint8Array(await response.arrayBuffer());
  go("strategy.check", { name, data });
  return data;
}

/** Each copy of the site has its own. Plain HTTP and some private windows have none. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(folder.href);
  } catch {
    return undefined;
  }
}
