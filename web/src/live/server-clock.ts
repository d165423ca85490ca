/** The age of the server's messages. It is rounded up wherever it is uncertain, so no clock shows too much time. */
import type { Clock } from "../browser/clock";

/**
 * A moment on this device. The steady clock may stop while a phone sleeps, and the wall clock may be
 * set back, so the time since is measured by whichever has run further.
 */
export class Moment {
  readonly #clock: Clock;
  readonly #steady: number;
  readonly #wall = Date.now();
  /** The most by which the wall clock has been seen ahead of the steady one. */
  #lead = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#steady = clock.now();
  }

  /** In milliseconds. It never falls. */
  get elapsed(): number {
    const steady = this.#clock.now() - this.#steady;
    this.#lead = Math.max(this.#lead, Date.now() - this.#wall - steady);
    return steady + this.#lead;
  }
}

/** How much faster the server's clock may run than this device's. Quartz is ten times better. */
const drift = 1.001;

/**
 * The server's clock on one connection, as read from the `sent` of its messages. No answer is sent
 * before its request, so each answer gives an upper bound on what that clock shows now.
 */
export class ServerClock {
  /** The answer that gives the tightest bound, and when its request was made. */
  #bound: { sent: number; asked: Moment } | undefined;
  #latest = 0;

  /** Notes a message. An answer comes with the moment of its request. */
  record(sent: number, asked?: Moment): void {
    this.#latest = sent;
    if (!asked) return;
    const disproved = this.#now() < sent;
    if (disproved || sent + asked.elapsed * drift < this.#now()) this.#bound = { sent, asked };
  }

  /** The most milliseconds that can have passed since a message was sent. */
  age(sent: number): number {
    return Math.max(0, Math.round(this.#now() - sent));
  }

  /** The age of the latest message. */
  get silence(): number {
    return this.age(this.#latest);
  }

  #now(): number {
    return this.#bound ? this.#bound.sent + this.#bound.asked.elapsed * drift : Infinity;
  }
}
