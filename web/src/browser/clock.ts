/**
 * The passing of time, in milliseconds. Whatever waits, or measures a wait, is handed a clock, so that
 * a test can move time on. The date still comes from `Date`.
 */
export class Clock {
  /** The time since some fixed moment. It never goes back. */
  now(): number {
    return performance.now();
  }

  /** Does a task later, unless the result is called first. */
  after(millis: number, task: () => void): () => void {
    const timer = setTimeout(task, millis);
    return () => clearTimeout(timer);
  }

  /** Does a task again and again, until the result is called. */
  every(millis: number, task: () => void): () => void {
    const repeat = () => {
      cancel = this.after(millis, repeat);
      task();
    };
    let cancel = this.after(millis, repeat);
    return () => cancel();
  }

  /** Waits, and then rejects if the signal has been aborted meanwhile. */
  async sleep(millis: number, signal?: AbortSignal): Promise<void> {
    await new Promise<void>((resolve) => this.after(millis, resolve));
    signal?.throwIfAborted();
  }
}

export const realClock = new Clock();
