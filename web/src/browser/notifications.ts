/** The page's side of notifications. Phones show them only from a service worker, so every browser does. */

/** What the page tells `offline/notifications.ts`. It takes the place of any other with its `tag`, or with none of all. */
export interface Notice {
  tag?: string;
  /** Without it, nothing is left on show. A press leads to this page, or to `link` if that has been closed. */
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

/** It never asks for permission, and does nothing without it. */
export async function notify(notice: Notice): Promise<void> {
  const { active } = await notifier();
  if (Notification.permission === "granted") active?.postMessage({ notice });
}
