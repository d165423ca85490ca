/** How old the server's messages are. Every doubt counts as age, so a clock never shows too much. */

/** A moment on this device. Its steady clock may stand while a phone sleeps, and its wall clock may be set back. */
export class Moment {
  readonly #steady = performance.now();
  readonly #wall = Date.now();
  /** The most by which the wall clock has been seen ahead of the steady one. */
  #lead = 0;

  /** In milliseconds. It never falls. */
  get elapsed(): number {
    const steady = performance.now() - this.#steady;
    this.#lead = Math.max(this.#lead, Date.now() - this.#wall - steady);
    return steady + this.#lead;
  }
}

/** How much faster the server's clock may run than this device's. Quartz is ten times better. */
const drift = 1.001;

/** The clock that one connection's `sent` is read from. */
export class ServerClock {
  /** The answer that gives the closest bound, and when its request was made. */
  #anchor = { sent: 0, asked: new Moment() };
  #anchored = false;
  #latest = 0;

  /** Notes a message. An answer comes with the moment of its request. */
  hear(sent: number, asked?: Moment): void {
    this.#latest = sent;
    if (!asked) return;
    const overtaken = !this.#anchored || this.#now() < sent;
    if (overtaken || sent + asked.elapsed * drift < this.#now()) this.#anchor = { sent, asked };
    this.#anchored = true;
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
    return this.#anchor.sent + this.#anchor.asked.elapsed * drift;
  }
}
