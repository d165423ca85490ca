import { nextTask } from "./pauses";

/**
 * Puts work off until the frame that answers a press is on its way. On a slow phone the work takes
 * several frames. It is done in order, and at once if the player does anything else first.
 */
const waiting: (() => void)[] = [];

export function finishWaiting(): void {
  for (const task of waiting.splice(0)) task();
}

/** `answer` is the animation that the frame starts. A timer might come before that frame, or long after. */
export function afterFrame(task: () => void, answer = document.body.animate(null, 1)): void {
  if (waiting.push(task) > 1) return;
  const done = new AbortController();
  const finish = () => {
    if (done.signal.aborted) return;
    done.abort(null);
    finishWaiting();
  };
  for (const type of ["pointerdown", "keydown", "pagehide", "visibilitychange", "popstate"])
    addEventListener(type, finish, { capture: true, signal: done.signal });
  void answer.ready.then(nextTask).then(finish, finish);
}
