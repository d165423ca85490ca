/**
 * The service worker, which needs HTTPS or localhost. Once Go has loaded, it caches one whole
 * version of the site in the player's language, and from then on answers only from that. A visit
 * that ends too soon leaves the rest to the next one. It leaves out live.json, the large tables, the
 * extracts and Unbeatable's parts; the page caches the last two itself as it fetches them.
 *
 * A newer version is fetched beside the old one, which goes on answering every open page. It takes
 * over when a page starts with no other tab of the game open, before that page shows anything.
 */
import { addPlugins, precacheAndRoute } from "workbox-precaching";
import { queueNotice, returnToPage } from "./notifications";
import { type PrecacheEntry, rejectWrongFiles } from "./verify";

declare const self: ServiceWorkerGlobalScope;

/** Every file to cache. tools/site writes the list at the top of sw.js. */
declare const SITE_FILES: PrecacheEntry[];

// A page of the first release names no language, and may be in any.
const chosen = new URLSearchParams(self.location.search).get("language");
const files = SITE_FILES.filter(({ language }) => !language || !chosen || language === chosen);

addPlugins([rejectWrongFiles(files)]);
precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });

// So that the first visit, too, survives the loss of its connection.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const { data, source } = event;
  event.waitUntil(
    data?.notice && source instanceof Client
      ? queueNotice(data.notice, source.id)
      : takeOverIfAlone(event),
  );
});

self.addEventListener("notificationclick", (event) =>
  event.waitUntil(returnToPage(event.notification)),
);

/**
 * Tells a page whether it is the only one, and if so obeys "take over". That page is of an older
 * version, so the message and the answer must never change.
 */
async function takeOverIfAlone({ data, ports }: ExtendableMessageEvent): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  ports[0]?.postMessage(alone);
  if (alone && data === "take over") await self.skipWaiting();
}
