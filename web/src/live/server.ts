/** Finds the live server, which the site names in live.json. */

/** In milliseconds: how long the network has to answer. */
export const patience = 3000;

let found: URL | undefined;

function ask(address: string | URL): Promise<Response> {
  return fetch(address, { cache: "no-store", signal: AbortSignal.timeout(patience) });
}

/** The folder of the server's routes, or null if the site has none. It rejects if the site does not answer. */
export async function findServer(): Promise<URL | null> {
  if (found) return found;
  const response = await ask("live.json");
  if (response.status >= 500) throw new Error(`live.json has status ${response.status}`);
  // A host may answer for a missing file with a page of its own.
  const { url }: { url?: unknown } = Object(await response.json().catch(() => null));
  if (url && typeof url === "string") found = new URL(url, response.url);
  return found ?? null;
}

/** Rejects unless the server can store a move. */
export async function checkHealth(server: URL): Promise<void> {
  const { ok, status } = await ask(new URL("health", server));
  if (!ok) throw new Error(`the live server has status ${status}`);
}
