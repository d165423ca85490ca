/**
 * The service worker. It keeps one whole version of the site, and answers only from that. A newer
 * version is fetched beside it, and takes over when no page of the old one is in use.
 */
import { addPlugins, precacheAndRoute } from "workbox-precaching";
import { type KeptFile, onlyGenuine } from "./verify";
import { leadBack, post } from "./notifications";

declare const self: ServiceWorkerGlobalScope;

/** Every file to keep. */
declare const SITE_FILES: KeptFile[];

// A page of the first release names no language, and may be in any.
const own = new URLSearchParams(self.location.search).get("language");
const files = SITE_FILES.filter(({ language }) => !language || !own || language === own);

addPlugins([onlyGenuine(files)]);
precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });

// So that the first visit, too, survives the loss of its connection.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const { data, source } = event;
  event.waitUntil(
    data?.notice && source instanceof Client ? post(data.notice, source.id) : answer(event),
  );
});

self.addEventListener("notificationclick", (event) =>
  event.waitUntil(leadBack(event.notification)),
);

/**
 * Tells a page whether it is the only one, and if so obeys "take over". That page is of an older
 * version, so the message and the answer must never change.
 */
async function answer({ data, ports }: ExtendableMessageEvent): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  ports[0]?.postMessage(alone);
  if (alone && data === "take over") await self.skipWaiting();
}
