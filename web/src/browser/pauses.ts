import { realClock } from "./clock";

/** Waits for the next task. A timer would do, but a tab in the background gets only one a second. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

/** Waits for the first paint, but not for long, since a tab in the background never paints. */
export function firstPaint(): Promise<unknown> {
  const painted = new Promise((resolve) => {
    new PerformanceObserver((paints) => {
      if (paints.getEntriesByName("first-contentful-paint").length > 0) resolve(undefined);
    }).observe({ type: "paint", buffered: true });
  });
  return Promise.race([painted, realClock.sleep(500)]);
}
