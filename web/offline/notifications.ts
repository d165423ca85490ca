/** Shows and closes the notifications that a page asks for, and returns to that page on a click. */
import type { Notice } from "../src/browser/notifications";

declare const self: ServiceWorkerGlobalScope;

/** The page that asked. It is found by its id, because a client's URL can be out of date. */
interface Sender {
  client: string;
  link: string;
}

let latest: Promise<unknown> = Promise.resolve();

/** Handles notices in order, so that a request to close one never overtakes the request to show it. */
export function queueNotice(notice: Notice, client: string): Promise<unknown> {
  latest = latest.then(() => replace(notice, client)).catch(console.warn);
  return latest;
}

async function replace({ tag, shown }: Notice, client: string): Promise<void> {
  // Safari does not replace by tag, and the others would do it without a sound.
  for (const old of await self.registration.getNotifications())
    if (!tag || old.tag === tag) old.close();
  if (!tag || !shown) return;
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.some(({ visibilityState }) => visibilityState === "visible")) return;
  const { title, body, link } = shown;
  const data: Sender = { client, link };
  await self.registration.showNotification(title, { tag, body, data, icon: "icon-192.png" });
}

export async function returnToPage(notification: Notification): Promise<void> {
  const { client, link }: Sender = notification.data;
  notification.close();
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (pages.find(({ id }) => id === client)?.focus() ?? self.clients.openWindow(link));
}
