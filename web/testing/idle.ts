// Tells when the page has done all that it can do without time passing or a test's help.
import { setImmediate as nextTurn } from "node:timers/promises";
import { vi } from "vitest";

const pending = new Set<Promise<unknown>>();
let events = 0;

/** Has `idle` wait for some work. Every stand-in for the browser passes its work through here. */
export function track<Result>(work: Promise<Result>): Promise<Result> {
  const done = Promise.allSettled([work]).then(() => pending.delete(done));
  pending.add(done);
  events++;
  return work;
}

/** Waits until no work is left, and a whole turn of the event loop has brought none. */
export async function idle() {
  for (let seen = -1; seen !== events; ) {
    seen = events;
    await Promise.all(pending);
    await nextTurn();
    await nextTurn();
  }
}

/** The same, and also for the code that the page fetches only when it is needed. */
export async function idleAfterImports() {
  await idle();
  await vi.dynamicImportSettled();
  await idle();
}
