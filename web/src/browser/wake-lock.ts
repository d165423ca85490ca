/** Keeps the screen on until `done`, if the browser allows it. */
export function keepAwake(done: AbortSignal): void {
  let lock: WakeLockSentinel | undefined;
  let asking = false;
  const acquire = async () => {
    if (done.aborted || asking || document.hidden || lock?.released === false) return;
    asking = true;
    // Plain HTTP has no wake locks, and a phone may refuse one to save its battery.
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
    if (done.aborted) void lock?.release();
  };
  // A hidden page loses its lock. Safari grants the first one only just after a press.
  for (const type of ["visibilitychange", "pointerup", "keydown"]) {
    document.addEventListener(type, acquire, { signal: done, capture: true });
  }
  done.addEventListener("abort", () => lock?.release());
  void acquire();
}
