/** The page's side of the service worker, which plain HTTP and some private windows do without. */

/** How long the page waits for a new version to take over, in milliseconds, before it starts as it is. */
const patience = 2000;

/** Has the browser keep the whole site, and look for a newer one. */
export async function keepOffline(): Promise<void> {
  try {
    await navigator.serviceWorker?.register("sw.js");
  } catch (error) {
    console.warn("The game will not work offline.", error);
  }
}

/**
 * Loads the page again if a newer version is waiting and no other tab needs the old one. Call it
 * before anything is on show: that is the one moment at which an update interrupts nothing.
 */
export async function applyUpdate(): Promise<void> {
  const waiting = await waitingVersion();
  if (!waiting) return;
  await new Promise<void>((carryOn) => {
    const reload = () => location.reload();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: takesOver }: MessageEvent<boolean>) => {
      if (takesOver) return;
      navigator.serviceWorker.removeEventListener("controllerchange", reload);
      carryOn();
    };
    navigator.serviceWorker.addEventListener("controllerchange", reload);
    waiting.postMessage("take over", [port2]);
    setTimeout(carryOn, patience);
  });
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
