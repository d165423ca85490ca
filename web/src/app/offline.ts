/**
 * The page's side of the service worker, which plain HTTP and some private windows do without. A new
 * version of the site is fetched beside the old one, and takes over when a lone tab next starts.
 */
import type { Clock } from "../browser/clock";

/** How long the page waits for a new version to take over before it starts as it is. */
const timeoutMillis = 2000;

/** Has the browser keep an offline copy in one language, and look for a newer version. */
export async function keepOffline(language: string): Promise<void> {
  try {
    await navigator.serviceWorker?.register(`sw.js?language=${language}`);
  } catch (error) {
    console.warn("The game will not work offline.", error);
  }
}

/** The language of the offline copy, if this page came from one. */
export function offlineLanguage(): string | undefined {
  try {
    const address = navigator.serviceWorker?.controller?.scriptURL;
    return address && (new URL(address).searchParams.get("language") ?? "");
  } catch {
    return undefined;
  }
}

/**
 * Reloads the page if a newer version is waiting and no other tab needs the old one. Call it before
 * anything is shown, when an update interrupts nothing. Once it has returned, the page is never
 * reloaded. `fetching` settles when the page's requests so far are done.
 */
export async function applyUpdate(fetching: Promise<unknown>, clock: Clock): Promise<void> {
  const waiting = await waitingVersion();
  if (!waiting) return;
  const tooLate = clock.sleep(timeoutMillis).then(() => false);
  // A takeover deletes this page's files and cannot be cancelled, so a slow worker is left alone.
  if (!(await Promise.race([ask(waiting, "am I alone?"), tooLate]))) return;
  // In Chromium, a request during the takeover wakes the old worker, and so delays the takeover.
  const quiet = Promise.allSettled([fetching, loaded()]).then(() => true);
  if (!(await Promise.race([quiet, tooLate]))) return;
  if (!(await Promise.race([takeOver(waiting), tooLate]))) return;
  location.reload();
  // The old page must not start while the new one loads.
  await new Promise(() => {});
}

async function waitingVersion(): Promise<ServiceWorker | null | undefined> {
  try {
    const workers = navigator.serviceWorker;
    return workers?.controller && (await workers.getRegistration())?.waiting;
  } catch {
    // A sandboxed frame may not even ask.
    return null;
  }
}

async function loaded(): Promise<void> {
  if (document.readyState !== "complete")
    await new Promise((done) => addEventListener("load", done));
}

/** Tells a version to take over, and reports whether it has. */
async function takeOver(version: ServiceWorker): Promise<boolean> {
  const done = new Promise<boolean>((resolve) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true));
  });
  return (await ask(version, "take over")) && done;
}

/** Either message is answered with whether this page is the only one. */
function ask(version: ServiceWorker, message: "am I alone?" | "take over"): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  version.postMessage(message, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<boolean>) => resolve(data);
  });
}
