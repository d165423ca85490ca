/**
 * Tables that had to be downloaded whole, because the host compresses a file and then takes the range
 * from that. No browser can decode such a piece, and a page cannot ask for it uncompressed.
 */
import { isPage } from "../browser/missing";
import { countBytes } from "./count-bytes";

const maxFileBytes = 64 * 2 ** 20;

/** How much each worker caches. One move can need 300 MB. */
const maxCachedBytes = 512 * 2 ** 20;

/** A download may take any time, but fails if nothing arrives for this long. */
const silenceMillis = 15_000;

/** By address, with the most recently used at the end. A browser may keep a blob on disk. */
const files = new Map<string, { content: Promise<Blob>; size: number }>();

/** Downloads take turns, so that none times out because another uses all the bandwidth. */
let queue: Promise<unknown> = Promise.resolve();

/** The host sends this file as it is, so its ranges are sound and it is not downloaded. */
export class NotCompressed extends Error {}

export function isCompressed({ headers }: Response): boolean {
  return /\b(gzip|deflate|br|zstd)\b/i.test(headers.get("Content-Encoding") ?? "");
}

/** Waits for the downloads under way, and reports whether a file is cached. */
export async function hasWhole(url: string): Promise<boolean> {
  await queue;
  return files.has(url);
}

/** Reads a range from a whole file, which it downloads if need be. It may throw NotCompressed. */
export async function readWhole(url: string, offset: number, length: number): Promise<Uint8Array> {
  const file = files.get(url) ?? { content: queue.then(() => download(url)), size: 0 };
  if (!files.delete(url)) queue = file.content.catch(() => files.delete(url));
  files.set(url, file);
  const content = await file.content;
  file.size = content.size;
  let total = 0;
  for (const [other, { size }] of [...files].reverse()) {
    total += size;
    if (size && total > maxCachedBytes) files.delete(other);
  }
  return new Uint8Array(await content.slice(offset, offset + length).arrayBuffer());
}

async function download(url: string): Promise<Blob> {
  const stop = new AbortController();
  // This also runs in workers, which have no Clock.
  const startTimer = () => setTimeout(() => stop.abort(), silenceMillis);
  let timer = startTimer();
  const counter = countBytes((bytes) => {
    clearTimeout(timer);
    timer = startTimer();
    if (bytes > maxFileBytes) throw new Error(`${url} is too large for a table`);
  });
  try {
    const response = await fetch(url, { signal: stop.signal });
    if (response.status !== 200 || isPage(response)) throw new Error(`${url} is not there`);
    if (!isCompressed(response)) throw new NotCompressed();
    return await new Response(response.body?.pipeThrough(counter)).blob();
  } catch (error) {
    stop.abort();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
