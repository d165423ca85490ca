/** Checks that what a host sends is this version's file, and not an error page or another version. */
import type { addPlugins } from "workbox-precaching";
import { isPage } from "../src/browser/missing";

/** An entry of the list that tools/site writes. The browser itself checks its `integrity`. */
export interface PrecacheEntry {
  url: string;
  /** Null if the file is named by its content. */
  revision: string | null;
  integrity?: string;
  /** Set if only players of this language need the file. */
  language?: string;
}

type Plugin = Parameters<typeof addPlugins>[0][number];

/** One wrong file fails the install of the whole version, which is tried again at the next visit. */
export function rejectWrongFiles(files: PrecacheEntry[]): Plugin {
  const pages = files.filter(({ url }) => url.endsWith(".html"));
  const seals = new Map(
    pages.map(({ url, revision }) => [new URL(url, location.href).href, revision]),
  );

  async function isExpected(request: Request, response: Response): Promise<boolean> {
    if (!response.ok) return false;
    const seal = seals.get(request.url);
    return seal ? (await response.clone().text()).includes(seal) : !isPage(response);
  }

  return {
    // The browser's own cache may hold a wrong answer from an earlier visit, so ask the host again.
    fetchDidSucceed: async ({ request, response }) =>
      (await isExpected(request, response)) ? response : fetch(request, { cache: "reload" }),
    cacheWillUpdate: async ({ request, response }) =>
      (await isExpected(request, response)) ? response : null,
  };
}
