import { type Signal, signal } from "@preact/signals";
import type { Clock } from "../browser/clock";
import type { ClientMessage, Connection, ServerMessage } from "../live/connection";
import type { Action, Board, Membership, Reason, Room } from "../live/protocol";
import { Moment } from "../live/server-clock";
import type { Seats } from "../storage/seats";

type Fields = Omit<ClientMessage, "type">;

interface Surroundings {
  connection: Connection;
  seats: Seats;
  clock: Clock;
}

/**
 * The room that the page has entered last. The player counts as there, and can be challenged, on
 * every screen. The server sends its members and boards only while a screen shows them.
 */
export class RoomVisit {
  readonly id: string;
  /** The wall's pass, if the page came by that. */
  readonly pass: string | undefined;
  readonly #around: Surroundings;
  readonly #membership = signal<Membership | null>(null);
  readonly #room = signal<{ room: Room; came: Moment } | null>(null);
  /** Each board has a signal of its own, so that a move redraws only that one. */
  readonly #boards = new Map<string, Signal<Board | null>>();
  readonly #unavailable = signal<Reason>("");
  readonly #refusal = signal<Reason>("");
  #screens = 0;
  #ended = false;
  /** Whether the server was last told to send only the membership. */
  #quiet: boolean | undefined;

  constructor(id: string, pass: string | undefined, around: Surroundings) {
    this.id = id;
    this.pass = pass;
    this.#around = around;
  }

  get membership(): Membership | null {
    return this.#membership.value;
  }

  /** It is null until it has come, and for an outsider. */
  get room(): Room | null {
    return this.membership?.sees ? (this.#room.value?.room ?? null) : null;
  }

  /** The milliseconds until the next round begins by itself. */
  get nextRoundIn(): number {
    const { room, came } = this.#room.value ?? {};
    return Math.max(0, (room?.tournament?.nextIn ?? 0) - (came?.elapsed ?? 0));
  }

  /** Why the room cannot be shown, if it cannot. */
  get unavailable(): Reason {
    return this.membership?.deleted ? "noRoom" : this.#unavailable.value;
  }

  /** Why the last thing that the player tried was not done. */
  get refusal(): Reason {
    return this.#refusal.value;
  }

  get isShown(): boolean {
    return this.#screens > 0;
  }

  /** It is null until the game has been made. */
  boardOf(game: string): Board | null {
    return this.#board(game).value;
  }

  /** Has the whole room sent, until the result is called. */
  show(): () => void {
    this.#screens++;
    this.#refusal.value = "";
    this.#update();
    return () => {
      this.#screens--;
      // The next screen may be of this room too.
      queueMicrotask(() => this.#update());
    };
  }

  /** Tells a new socket, or one with a new secret, where the player is. */
  resume(): void {
    this.#quiet = undefined;
    this.#update();
  }

  /** Sends no more, because the page has entered another room. */
  end(): void {
    this.#ended = true;
  }

  receive({ type, membership, room, board }: ServerMessage): void {
    if (type === "membership" && membership?.room === this.id) this.#membership.value = membership;
    if (type === "room" && room?.id === this.id)
      this.#room.value = { room, came: new Moment(this.#around.clock) };
    if (type === "board" && board) this.#board(board.game).value = board;
  }

  /** Changes the room, and gives the answer unless that is a refusal. */
  act(action: Action, fields: Fields = {}): Promise<ServerMessage | undefined> {
    this.#around.seats.ensureSecret();
    return this.ask({ type: "room", action, ...fields });
  }

  /** Makes a request for the player, who is told of a refusal. */
  async ask(request: ClientMessage): Promise<ServerMessage | undefined> {
    this.#refusal.value = "";
    const answer = await this.read(request);
    this.#refusal.value = answer.reason ?? "";
    return answer.reason ? undefined : answer;
  }

  /** Makes any request of the room. It is repeated until it is answered. */
  read(request: ClientMessage, signal?: AbortSignal): Promise<ServerMessage> {
    const { connection, seats } = this.#around;
    return connection.ask({ ...request, room: this.id, secret: seats.secret }, signal);
  }

  #board(game: string): Signal<Board | null> {
    const board = this.#boards.get(game) ?? signal(null);
    this.#boards.set(game, board);
    return board;
  }

  #update(): void {
    const { connection, seats } = this.#around;
    const quiet = !this.isShown;
    if (quiet === this.#quiet || this.#ended) return;
    this.#quiet = quiet;
    const request = { room: this.id, secret: seats.secret, pass: this.pass, quiet };
    connection.send({ type: "enter", ...request }, ({ reason = "" }) => {
      this.#unavailable.value = reason === "malformed" ? "noRoom" : reason;
    });
  }
}
