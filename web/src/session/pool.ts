import { signal } from "@preact/signals";
import { other } from "../board/scene";
import type { Connection, ServerMessage } from "../live/connection";
import type { Game, Reason, Wish } from "../live/protocol";
import type { Seats } from "../storage/seats";
import { isWithStranger } from "./aliases";

/** Whether a game was called off because the player's stranger made no first move. */
export function isLetDown(game: Game): boolean {
  const absent = game.state.moves ? "black" : "white";
  return game.stage === "cancelled" && isWithStranger(game) && game.you === other(absent);
}

/** The player's place in the pool of strangers. It lasts from screen to screen, and until the page is closed. */
export class Pool {
  readonly #connection: Connection;
  readonly #seats: Seats;
  readonly #offered = signal(true);
  readonly #waiting = signal<number | undefined>(undefined);
  readonly #seeking = signal(false);
  readonly #refusal = signal<Reason>("");
  #counting = false;
  /** The game whose other player never moved, which puts this one first. */
  #after: string | undefined;

  constructor(connection: Connection, seats: Seats) {
    this.#connection = connection;
    this.#seats = seats;
  }

  /** Whether the server pairs strangers, as far as is known. */
  get offered(): boolean {
    return this.#offered.value;
  }

  /** How many others wait. It is undefined while that is not known. */
  get waiting(): number | undefined {
    return this.#connection.state === "open" ? this.#waiting.value : undefined;
  }

  get seeking(): boolean {
    return this.#seeking.value;
  }

  /** The game that has put the player back in the pool, while they wait. */
  get after(): string | undefined {
    return this.seeking ? this.#after : undefined;
  }

  get refusal(): Reason {
    return this.#refusal.value;
  }

  /** Keeps `waiting` current, until the result is called. */
  count(): () => void {
    const set = (counting: boolean) => {
      this.#counting = counting;
      if (!this.#seeking.peek()) this.#send();
    };
    set(true);
    return () => set(false);
  }

  seek(after?: string): void {
    if (this.#seeking.peek()) return;
    this.#seats.ensureSecret();
    this.#after = after;
    this.#setSeeking(true);
    this.#connection.retry();
  }

  stop(): void {
    if (this.#seeking.peek()) this.#setSeeking(false);
  }

  /** Tells a new socket what the player wants. */
  resume(): void {
    this.#waiting.value = undefined;
    if (this.#wish() !== "ignore") this.#send();
  }

  receive({ type, waiting = 0, reason = "" }: ServerMessage): void {
    if (type === "counted") this.#waiting.value = waiting;
    if (type === "paired") this.#setSeeking(false, reason);
  }

  #setSeeking(seeking: boolean, refusal: Reason = ""): void {
    this.#seeking.value = seeking;
    this.#refusal.value = refusal;
    this.#send();
  }

  #wish(): Wish {
    if (this.#seeking.peek()) return "seek";
    return this.#counting ? "count" : "ignore";
  }

  #send(): void {
    const wish = this.#wish();
    const request = { wish, secret: this.#seats.secret, game: this.#after };
    this.#connection.send({ type: "pool", ...request }, ({ reason = "", waiting = 0 }) => {
      // An earlier server cannot read the request.
      this.#offered.value = reason !== "noPool" && reason !== "malformed";
      this.#waiting.value = wish === "ignore" ? undefined : waiting;
      if (reason && wish === "seek") this.#setSeeking(false, reason);
    });
  }
}
