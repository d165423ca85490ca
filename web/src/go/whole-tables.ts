/**
 * Tables that had to be downloaded whole, because the host compresses a file and then takes the range
 * from that. No browser can decode such a piece, and a page cannot ask for it uncompressed.
 */
import { isPage } from "../browser/missing";

/** In bytes: the largest file of a table, and how much is kept. One move can need 300 MB. */
const [largestFile, mostKept] = [64 * 2 ** 20, 512 * 2 ** 20];

/** How long a download may be silent, in milliseconds. It may take any time while it goes on. */
const silenceMillis = 15_000;

/** By address, the last used last. A browser may keep a blob on disk. */
const files = new Map<string, { content: Promise<Blob>; size: number }>();

/** Downloads take turns, so that none is silent only because another fills the line. */
let queue: Promise<unknown> = Promise.resolve();

/** The host sends this file as it is, so its ranges are sound and it is not downloaded. */
export class NotCompressed extends Error {}

export function isCompressed({ headers }: Response): boolean {
  return /\b(gzip|deflate|br|zstd)\b/i.test(headers.get("Content-Encoding") ?? "");
}

/** Waits until the line is free, and tells whether a file is here already. */
export async function hasWhole(url: string): Promise<boolean> {
  await queue;
  return files.has(url);
}

/** Reads a range from the whole of a file, which it downloads unless it is kept or {@link NotCompressed}. */
export async function readWhole(url: string, offset: number, length: number): Promise<Uint8Array> {
  const file = files.get(url) ?? { content: queue.then(() => download(url)), size: 0 };
  if (!files.delete(url)) queue = file.content.catch(() => files.delete(url));
  files.set(url, file);
  const content = await file.content;
  file.size = content.size;
  let kept = 0;
  for (const [other, { size }] of [...files].reverse()) {
    kept += size;
    if (size && kept > mostKept) files.delete(other);
  }
  return new Uint8Array(await content.slice(offset, offset + length).arrayBuffer());
}

async function download(url: string): Promise<Blob> {
  const stop = new AbortController();
  const watch = () => setTimeout(() => stop.abort(), silenceMillis);
  let [timer, size] = [watch(), 0];
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      clearTimeout(timer);
      [timer, size] = [watch(), size + chunk.length];
      if (size > largestFile) throw new Error(`${url} is too large for a table`);
      out.enqueue(chunk);
    },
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
