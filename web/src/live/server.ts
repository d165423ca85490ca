/** Finds the live server, which the site names in live.json. */

/** How long the network has to answer. */
export const timeoutMillis = 3000;

function get(address: string | URL): Promise<Response> {
  return fetch(address, { cache: "no-store", signal: AbortSignal.timeout(timeoutMillis) });
}

/** The server's base address, or null if the site has no server. It rejects if the site does not answer. */
export async function findServer(): Promise<URL | null> {
  const response = await get("live.json");
  if (response.status >= 500) throw new Error(`live.json has status ${response.status}`);
  // A host may answer for a missing file with a page of its own.
  const { url }: { url?: unknown } = Object(await response.json().catch(() => null));
  return url && typeof url === "string" ? new URL(url, response.url) : null;
}

/** Rejects unless the server can store a move. */
export async function checkHealth(server: URL): Promise<void> {
  const { ok, status } = await get(new URL("health", server));
  if (!ok) throw new Error(`the live server has status ${status}`);
}
