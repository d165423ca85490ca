/** Large files that only some players need. They are fetched on demand, and then cached. */

/** Returns a file from its folder's cache, or else from the site. `check` throws on a damaged one. */
export async function cachedFile(url: URL, check: (data: Uint8Array) => void): Promise<Uint8Array> {
  const checked = async (response: Response) => {
    const data = new Uint8Array(await response.arrayBuffer());
    check(data);
    return data;
  };
  const cache = await cacheOf(new URL(".", url));
  const cached = await cache
    ?.match(url)
    .then((response) => response && checked(response))
    .catch(() => undefined);
  if (cached) return cached;
  const data = await checked(await fetch(url, { cache: "no-store" }));
  await cache?.put(url, new Response(data)).catch(console.warn);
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
