import { vi } from "vitest";

/** Gives the page the browser's caches, all as one, and returns their files by address. */
export function giveCaches() {
  const cached = new Map<string, Response>();
  const key = (url: URL | string) => new URL(url).pathname.slice(1);
  const cache = {
    match: async (url) => cached.get(key(url))?.clone(),
    put: async (url, response) => cached.set(key(url), response),
    delete: async (url) => cached.delete(key(url)),
    keys: async () => [...cached.keys()].map((name) => ({ url: location.href + name })),
  };
  vi.stubGlobal("caches", { open: async () => cache });
  return cached;
}
