/** Large files that only some players need. They are fetched on demand, and then cached. */

/** Throws on a damaged file. */
type Check = (data: Uint8Array) => void;

/** Returns a file from its folder's cache, or else from the site. */
export async function cachedFile(url: URL, check: Check): Promise<Uint8Array> {
  const kept = await keptFile(url, check);
  if (kept) return kept;
  const data = await checked(await fetch(url, { cache: "no-store" }), check);
  await (await cacheOf(new URL(".", url)))?.put(url, new Response(data)).catch(console.warn);
  return data;
}

/** Returns a file if its folder's cache has a copy that passes the check. */
export async function keptFile(url: URL, check?: Check): Promise<Uint8Array | undefined> {
  return (await cacheOf(new URL(".", url)))
    ?.match(url)
    .then((response) => response && checked(response, check))
    .catch(() => undefined);
}

async function checked(response: Response, check?: Check): Promise<Uint8Array<ArrayBuffer>> {
  const data = new Uint8Array(await response.arrayBuffer());
  check?.(data);
  return data;
}

/** Each copy of the site has its own. Plain HTTP and some private windows have none. */
export async function cacheOf(folder: URL): Promise<Cache | undefined> {
  try {
    return await caches.open(folder.href);
  } catch {
    return undefined;
  }
}

/** Has `load` run once for each name. After a failure, the next call tries again. */
export function once<Value>(
  load: (name: string) => Promise<Value>,
): (name: string) => Promise<Value> {
  const started = new Map<string, Promise<Value>>();
  return (name) => {
    const value = started.get(name) ?? load(name);
    started.set(name, value);
    value.catch(() => started.delete(name));
    return value;
  };
}
