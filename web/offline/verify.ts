/** Tells this version's files from whatever else a host may send under their names. */
import type { addPlugins } from "workbox-precaching";
import { isPage } from "../src/browser/missing";

/** An entry of the list that tools/site writes. The browser itself checks its `integrity`. */
export interface KeptFile {
  url: string;
  /** Null if the file is named by its content. */
  revision: string | null;
  integrity?: string;
  /** Of those who need it, unless all do. */
  language?: string;
}

type Plugin = Parameters<typeof addPlugins>[0][number];

/** Refuses any other answer, and with it the whole version until the next visit. */
export function onlyGenuine(files: KeptFile[]): Plugin {
  const pages = files.filter(({ url }) => url.endsWith(".html"));
  const seals = new Map(
    pages.map(({ url, revision }) => [new URL(url, location.href).href, revision]),
  );

  async function isGenuine(request: Request, response: Response): Promise<boolean> {
    if (!response.ok) return false;
    const seal = seals.get(request.url);
    return seal ? (await response.clone().text()).includes(seal) : !isPage(response);
  }

  return {
    // Assets may be cached for good, and so may the wrong answer that an earlier visit got.
    fetchDidSucceed: async ({ request, response }) =>
      (await isGenuine(request, response)) ? response : fetch(request, { cache: "reload" }),
    cacheWillUpdate: async ({ request, response }) =>
      (await isGenuine(request, response)) ? response : null,
  };
}
