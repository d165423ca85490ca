import { isPage } from "../browser/missing";

/** How long a range may take, in milliseconds, before the computer stops waiting and searches. */
const rangeMillis = 5000;

/** Reads a range of a file under tables/, or the whole file if `length` is 0. It never rejects. */
export async function fetchTable(
  name: string,
  offset = 0,
  length = 0,
): Promise<Uint8Array | "missing" | "noRanges" | "failed"> {
  const range: RequestInit = {
    headers: { Range: `bytes=${offset}-${offset + length - 1}` },
    // Chromium's cache lets only one request for a file run at a time.
    cache: "no-store",
    signal: AbortSignal.timeout(rangeMillis),
  };
  try {
    const url = new URL(`../tables/${name}`, import.meta.url);
    const response = await fetch(url, length ? range : { priority: "low" });
    const status = isPage(response) ? 404 : response.status;
    if (status === (length ? 206 : 200)) return new Uint8Array(await response.arrayBuffer());
    void response.body?.cancel();
    if (status === 416) return new Uint8Array();
    // Object stores answer 403 for a file that is not there.
    if (status === 404 || status === 403) return "missing";
    return status === 200 ? "noRanges" : "failed";
  } catch {
    return "failed";
  }
}
