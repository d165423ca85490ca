import { isPage } from "../browser/missing";
import { hasWhole, isCompressed, NotCompressed, readWhole } from "./whole-tables";

/** How long a range may take before the computer stops waiting and searches. */
const rangeMillis = 5000;

type Answer = Uint8Array | "missing" | "noRanges" | "failed";

/** Reads a range of a file under tables/, or the whole file if `length` is 0. It never rejects. */
export async function fetchTable(name: string, offset = 0, length = 0): Promise<Answer> {
  const url = new URL(`../tables/${name}`, import.meta.url).href;
  try {
    if (length) return await fetchRange(url, offset, length);
    return await read(await fetch(url, { priority: "low" }), 200);
  } catch {
    return "failed";
  }
}

/**
 * A host may compress a file and take the range from that, as GitHub Pages is reported to do for
 * Firefox 140 (but not 153). Such a piece is of no use. It is either marked as compressed, or lies
 * past the end of that shorter file, or is refused by the browser, as in Chromium.
 */
async function fetchRange(url: string, offset: number, length: number): Promise<Answer> {
  if (await hasWhole(url)) return readWhole(url, offset, length);
  const signal = AbortSignal.timeout(rangeMillis);
  const headers = { Range: `bytes=${offset}-${offset + length - 1}` };
  // Chromium's cache lets only one request for a file run at a time.
  const response = await fetch(url, { headers, signal, cache: "no-store" }).catch(() => undefined);
  signal.throwIfAborted();
  const pastEnd = response?.status === 416;
  if (response && !pastEnd && !(response.status === 206 && isCompressed(response)))
    return read(response, 206);
  discard(response);
  return readWhole(url, offset, length).catch((error) =>
    pastEnd && error instanceof NotCompressed ? new Uint8Array() : "failed",
  );
}

async function read(response: Response, wanted: 200 | 206): Promise<Answer> {
  const status = isPage(response) ? 404 : response.status;
  if (status === wanted) return new Uint8Array(await response.arrayBuffer());
  discard(response);
  // Object stores answer 403 for a file that is not there.
  if (status === 404 || status === 403) return "missing";
  return status === 200 ? "noRanges" : "failed";
}

function discard(response: Response | undefined): void {
  response?.body?.cancel().catch(() => {}); // It may have failed to decode already.
}
