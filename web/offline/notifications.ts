/** Shows and closes the notifications that a page asks for, and leads back to that page. */
import type { Notice } from "../src/browser/notifications";

declare const self: ServiceWorkerGlobalScope;

/** A client's address need not follow its page's, so the page is known by its id. */
interface Origin {
  client: string;
  link: string;
}

let latest: Promise<unknown> = Promise.resolve();

/** Notices are carried out in order, so that a closing never overtakes its showing. */
export function post(notice: Notice, client: string): Promise<unknown> {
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
  const data: Origin = { client, link };
  await self.registration.showNotification(title, { tag, body, data, icon: "icon-192.png" });
}

export async function leadBack(notification: Notification): Promise<void> {
  const { client, link }: Origin = notification.data;
  notification.close();
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (pages.find(({ id }) => id === client)?.focus() ?? self.clients.openWindow(link));
}
