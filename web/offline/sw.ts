/**
 * The service worker. It keeps one whole version of the site, and answers only from that. A newer
 * version is fetched beside it, and takes over when no page of the old one is in use.
 */
import { precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;

/** Every file to keep. One that is not named by its content comes with its hash. */
declare const SITE_FILES: { url: string; revision: string | null; integrity?: string }[];

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });

// So that the first visit, too, survives the loss of its connection.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// The only message: a page that has not yet started asks this version to take over.
self.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));

async function takeOver(answer: MessagePort | undefined): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  answer?.postMessage(alone);
  if (alone) await self.skipWaiting();
}
