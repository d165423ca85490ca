import { nextTask } from "./pauses";

const waiting: (() => void)[] = [];

/** Runs the tasks that wait for a frame now, in order. */
export function finishWaiting(): void {
  for (const task of waiting.splice(0)) task();
}

/**
 * Runs a task after the frame that answers a press, since on a slow phone the task takes several
 * frames. It runs at once if the player does anything else first. That frame is known by the
 * `animation` that it starts: a timer might fire before it, or long after.
 */
export function afterFrame(task: () => void, animation = document.body.animate(null, 1)): void {
  if (waiting.push(task) > 1) return;
  const done = new AbortController();
  const finish = () => {
    if (done.signal.aborted) return;
    done.abort(null);
    finishWaiting();
  };
  for (const type of ["pointerdown", "keydown", "pagehide", "visibilitychange", "popstate"])
    addEventListener(type, finish, { capture: true, signal: done.signal });
  void animation.ready.then(nextTask).then(finish, finish);
}
