import { batch, signal } from "@preact/signals";
import ReconnectingSocket from "partysocket/ws";
import type { Clock } from "../browser/clock";
import { uniqueName } from "../browser/names";
import { type Reason, type Reply, type Request, type RequestType, version } from "./protocol";
import { checkHealth, findServer, timeoutMillis } from "./server";
import { Moment, ServerClock } from "./server-clock";

/** Messages leave their empty fields out. */
export type ClientMessage = Partial<Request> & { type: RequestType };
export type ServerMessage = Partial<Reply>;

/** "paused": lost, and being tried again. "absent": the site has no live server. A reason: the server refused it. */
export type ConnectionState = "connecting" | "open" | "paused" | "absent" | Exclude<Reason, "">;

/** The longest time between requests while a game is open. After 8 s the server counts a player as away. */
export const pingMillis = 2500;
/** The time between pings while nothing is urgent, which lets a phone's radio rest. */
const idleMillis = 30_000;
/** After this many failures to connect, tries are `idleMillis` apart too, unless something is urgent. */
const quickRetries = 30;
/** A player's whole list of games is one message, which takes long on a slow network. */
const listTimeoutMillis = 15_000;

export interface Network {
  clock: Clock;
  WebSocket?: typeof WebSocket;
}

type MessageHandler = (message: ServerMessage, clock: ServerClock) => void;

interface Handlers {
  /** Is called for each new socket, before unanswered requests are repeated on it. */
  onOpen?: () => void;
  /** Is called when the page may have been asleep, and missed something. */
  onWake?: () => void;
  onMessage?: MessageHandler;
  /** Whether a player is waiting on the connection. */
  isUrgent?: () => boolean;
}

/** A socket to the live server that connects again after any loss. */
export class Connection {
  readonly #state = signal<ConnectionState>("connecting");
  readonly #clock: Clock;
  readonly #socket: ReconnectingSocket;
  /** The requests that are sent again on every new socket until they are answered, by id. */
  readonly #repeated = new Map<string, () => void>();
  /** The requests that the present socket has yet to answer, by id. */
  readonly #inFlight = new Map<
    string,
    { type: RequestType; asked: Moment; onAnswer?: MessageHandler }
  >();
  readonly #closed = new AbortController();
  readonly #isUrgent: () => boolean;
  #server: URL | null = null;
  #serverClock = new ServerClock();
  #endIdleWait = () => {};
  #cancelPing = () => {};
  #cancelTimeout = () => {};

  constructor({ clock, WebSocket }: Network, handlers: Handlers = {}) {
    const { onOpen, onWake, onMessage, isUrgent = () => true } = handlers;
    this.#clock = clock;
    this.#isUrgent = () => isUrgent() || this.#repeated.size > 0;
    this.#socket = new ReconnectingSocket(() => this.#address(), null, {
      WebSocket,
      // It is random so that, after a restart, pages do not all come back at the same moment.
      minReconnectionDelay: 200 + 300 * Math.random(),
      maxReconnectionDelay: 1000,
      connectionTimeout: timeoutMillis,
      maxEnqueuedMessages: 0,
    });
    this.#socket.addEventListener("open", () => {
      this.#serverClock = new ServerClock();
      // The ping's answer lets the server's clock tell the age of every later message.
      this.#ping();
      const repeated = [...this.#repeated.values()];
      onOpen?.();
      for (const repeat of repeated) repeat();
    });
    this.#socket.addEventListener("message", ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      batch(() => {
        this.#receive(message);
        onMessage?.(message, this.#serverClock);
      });
    });
    const drop = () => {
      this.#cancelPing();
      this.#cancelTimeout();
      this.#inFlight.clear();
      if (this.state === "open" || this.state === "connecting") this.#state.value = "paused";
    };
    for (const type of ["close", "error"]) this.#socket.addEventListener(type, drop);
    const wake = () => {
      this.#endIdleWait();
      this.#ping();
      if (!document.hidden) onWake?.();
    };
    // The document's "resume" does not bubble, so the window must capture it.
    for (const type of ["visibilitychange", "resume", "pageshow", "online"]) {
      addEventListener(type, wake, { capture: true, signal: this.#closed.signal });
    }
  }

  get state(): ConnectionState {
    return this.#state.value;
  }

  /** Repeats a request until it is answered. It never settles if `signal` is aborted first. */
  ask(message: ClientMessage, signal?: AbortSignal): Promise<ServerMessage> {
    const request = { id: uniqueName(), ...message };
    const forget = () => this.#repeated.delete(request.id);
    return new Promise((resolve) => {
      if (signal?.aborted) return;
      const send = () =>
        this.send(request, (answer) => {
          signal?.removeEventListener("abort", forget);
          if (forget()) resolve(answer);
        });
      signal?.addEventListener("abort", forget);
      this.#repeated.set(request.id, send);
      this.#endIdleWait();
      send();
    });
  }

  /** Sends a request once. It does nothing without a socket, or if the same id is already in flight. */
  send(request: ClientMessage, onAnswer?: MessageHandler): void {
    const { id = uniqueName(), type } = request;
    if (this.#socket.readyState !== ReconnectingSocket.OPEN || this.#inFlight.has(id)) return;
    this.#inFlight.set(id, { type, asked: new Moment(this.#clock), onAnswer });
    this.#socket.send(JSON.stringify({ v: version, ...request, id }));
    this.#cancelPing();
    const millis = this.#isUrgent() ? pingMillis : idleMillis;
    this.#cancelPing = this.#clock.after(millis, () => this.#ping());
    if (this.#inFlight.size === 1) this.#restartTimeout();
  }

  /** Looks again, now, for a server that the site did not have or that did not answer. */
  retry(): void {
    this.#endIdleWait();
    if (this.#state.peek() === "absent") this.#socket.reconnect();
  }

  close(): void {
    this.#closed.abort();
    this.#socket.close();
  }

  /** Gives the socket its address before each try, and holds the try back until it is worth making. */
  async #address(): Promise<string> {
    if (this.#socket.retryCount > quickRetries && !this.#isUrgent()) {
      await new Promise<void>((resolve) => {
        this.#endIdleWait = resolve;
        this.#clock.after(idleMillis, resolve);
      });
    }
    this.#server ??= await findServer();
    if (!this.#server) {
      this.#state.value = "absent";
      this.#socket.close();
      return "";
    }
    if (this.state === "absent") this.#state.value = "connecting";
    // Browsers hold a socket back for longer after each one that failed, Firefox for up to a minute.
    if (this.state !== "connecting") await checkHealth(this.#server);
    return new URL("socket", this.#server).href.replace(/^http/, "ws");
  }

  #receive(message: ServerMessage): void {
    const { type, id = "", reason, sent = 0 } = message;
    const connectionRefused = type === "answer" && (!id || reason === "otherVersion");
    this.#state.value = (connectionRefused && reason) || "open";
    const request = this.#inFlight.get(id);
    this.#inFlight.delete(id);
    this.#serverClock.record(sent, request?.asked);
    this.#restartTimeout();
    if (reason === "otherVersion") this.close();
    else request?.onAnswer?.(message, this.#serverClock);
  }

  #ping(): void {
    this.send({ type: "ping", hidden: document.hidden || undefined });
  }

  /** A socket can die without an event. The only sign of that is an answer that does not come. */
  #restartTimeout(): void {
    this.#cancelTimeout();
    const [oldest] = this.#inFlight.values();
    if (!oldest) return;
    const millis = oldest.type === "follow" ? listTimeoutMillis : timeoutMillis;
    this.#cancelTimeout = this.#clock.after(millis, () => this.#socket.reconnect());
  }
}
