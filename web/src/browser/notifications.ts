/** The page's side of notifications. All go through the service worker, since phones need that. */

/** What the page tells `offline/notifications.ts`. */
export interface Notice {
  /** The notification with this tag is closed first. With no tag, all are. */
  tag?: string;
  /** What to show, if anything. A press on it leads to this tab, or to `link` if that is closed. */
  shown?: { title: string; body: string; link: string };
}

/**
 * Resolves once notifications can work, which may be never: on plain HTTP, in a sandboxed frame, or
 * on an iPhone outside the Home Screen.
 */
export function notifier(): Promise<ServiceWorkerRegistration> {
  try {
    if ("Notification" in globalThis) return navigator.serviceWorker.ready;
  } catch {
    // There is no service worker to wait for.
  }
  return new Promise(() => {});
}

/** Shows or closes a notification. It never asks for permission, and does nothing without it. */
export async function notify(notice: Notice): Promise<void> {
  const { active } = await notifier();
  if (Notification.permission === "granted") active?.postMessage({ notice });
}
