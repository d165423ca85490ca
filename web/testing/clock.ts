import { vi } from "vitest";
import { Clock } from "../src/browser/clock";
import { idle } from "./idle";

/** A device's time, which stands still until a test moves it. `Date` moves with it. */
export class TestTime {
  now = 0;
  #timers: { at: number; task: () => void; clock: Clock }[] = [];

  /** A clock for one tab. */
  clock(): Clock {
    const clock = new Clock();
    clock.now = () => this.now;
    clock.after = (millis, task) => {
      const timer = { at: this.now + Math.max(0, millis), task, clock };
      this.#timers = [...this.#timers, timer].sort((a, b) => a.at - b.at);
      return () => this.#drop((it) => it === timer);
    };
    return clock;
  }

  /** Drops the timers of a tab that has closed. */
  stop(clock: Clock) {
    clock.after = () => () => {};
    this.#drop((it) => it.clock === clock);
  }

  /** Lets time pass. The page does all that follows from each timer before the next is due. */
  async pass(millis: number) {
    const end = this.now + millis;
    while (await this.runNext(end));
    this.#moveTo(end);
  }

  /** Runs the next timer, unless it is due after `end`, and reports whether it did. */
  async runNext(end: number) {
    await idle();
    const [next] = this.#timers;
    if (!next || next.at > end) return false;
    this.#timers.shift();
    this.#moveTo(next.at);
    next.task();
    await idle();
    return true;
  }

  #moveTo(time: number) {
    vi.setSystemTime(Date.now() + time - this.now);
    this.now = time;
  }

  #drop(unwanted) {
    this.#timers = this.#timers.filter((timer) => !unwanted(timer));
  }
}
