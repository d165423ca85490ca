import { isPage } from "./missing";
import { nextTask } from "./pauses";

/** How many bytes are inflated before the page's thread gets a turn. */
const chunkSize = 48 << 10;

/**
 * Fetches a gzipped file, and returns its content. A host that sends the .br file has the browser
 * decompress it on the way, so the first byte tells whether it is still gzipped.
 */
export async function inflated(url: URL | string): Promise<ReadableStream<Uint8Array>> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${response.url}: status ${response.status}`);
  if (isPage(response)) throw new Error(`${response.url}: the host sent a page in its place`);
  const [sample, whole] = response.body.tee();
  const reader = sample.getReader();
  const { value } = await reader.read();
  void reader.cancel();
  if (value?.[0] !== 0x1f) return whole;
  return whole.pipeThrough(inSmallChunks()).pipeThrough(new DecompressionStream("gzip"));
}

/** From a cache or a fast link a file comes all at once, and inflating it would block the page. */
function inSmallChunks() {
  return new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    async transform(chunk, next) {
      for (let at = 0; at < chunk.length; at += chunkSize) {
        if (chunk.length > chunkSize) await nextTask();
        next.enqueue(chunk.subarray(at, at + chunkSize));
      }
    },
  });
}
