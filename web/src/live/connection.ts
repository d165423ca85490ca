import { batch, signal } from "@preact/signals";
import ReconnectingSocket from "partysocket/ws";
import { uniqueName } from "../browser/names";
import { Moment, ServerClock } from "./age";
import { type Reason, type Reply, type Request, type RequestType, version } from "./protocol";
import { checkHealth, findServer, patience } from "./server";

/** The messages leave their empty fields out. */
export type Question = Partial<Request> & { type: RequestType };
export type Told = Partial<Reply>;

/** A link is "absent" if the site has no live server. The server may also refuse it, with a reason. */
export type Link = "connecting" | "open" | "paused" | "absent" | Exclude<Reason, "">;

/** In milliseconds: how long the page goes without a request in a game. The server takes 8 s as being away. */
export const pingMillis = 2500;

/**
 * With nothing urgent, a phone's radio may rest for this many milliseconds: between pings, and between tries to
 * connect once so many have failed.
 */
const [restMillis, eagerTries] = [30_000, 30];

/** In milliseconds: a player's whole list is one message, which a slow link takes long over. */
const listPatience = 15_000;

interface Listener {
  /** Is called at each connection, before anything is repeated. */
  opened?: () => void;
  /** Is called when the page may have missed something. */
  woke?: () => void;
  /** Says whether a player is waiting on the connection. */
  urgent?: () => boolean;
  /** Is given every message, with the clock that tells its age. */
  told?: (news: Told, clock: ServerClock) => void;
}

type Answer = (told: Told, clock: ServerClock) => void;

/** A socket to the live server that outlasts any loss. */
export class Connection {
  readonly #link = signal<Link>("connecting");
  readonly #socket: ReconnectingSocket;
  /** What is sent again on every socket until it is answered. */
  readonly #repeated = new Map<string, () => void>();
  /** What this socket has yet to answer, by id. */
  readonly #sent = new Map<
    string,
    { type: RequestType; asked: Moment; answer: Answer | undefined }
  >();
  readonly #closed = new AbortController();
  readonly #urgent: () => boolean;
  #clock = new ServerClock();
  /** Ends a rest between tries to connect. */
  #hurry = () => {};
  #nextPing: ReturnType<typeof setTimeout> | undefined;
  #givingUp: ReturnType<typeof setTimeout> | undefined;

  constructor({ opened, woke, urgent = () => true, told }: Listener = {}) {
    this.#urgent = () => urgent() || this.#repeated.size > 0;
    this.#socket = new ReconnectingSocket(() => this.#address(), null, {
      // After a restart, pages do not all come back at the same moment.
      minReconnectionDelay: 200 + 300 * Math.random(),
      maxReconnectionDelay: 1000,
      connectionTimeout: patience,
      maxEnqueuedMessages: 0,
    });
    this.#socket.onopen = () => {
      this.#clock = new ServerClock();
      // Its answer dates every message that follows.
      this.#ping();
      const repeated = [...this.#repeated.values()];
      opened?.();
      for (const repeat of repeated) repeat();
    };
    this.#socket.onmessage = ({ data }) => {
      const news: Told = JSON.parse(data);
      batch(() => {
        this.#hear(news);
        told?.(news, this.#clock);
      });
    };
    this.#socket.onclose = this.#socket.onerror = () => {
      clearTimeout(this.#nextPing);
      this.#sent.clear();
      this.#awaitAnswers();
      if (this.link === "open" || this.link === "connecting") this.#link.value = "paused";
    };
    const wake = () => {
      this.#hurry();
      this.#ping();
      if (!document.hidden) woke?.();
    };
    // The document's "resume" does not bubble, so the window must capture it.
    for (const type of ["visibilitychange", "resume", "pageshow", "online"]) {
      addEventListener(type, wake, { capture: true, signal: this.#closed.signal });
    }
  }

  get link(): Link {
    return this.#link.value;
  }

  /** Repeats a request until it is answered. It never settles if `unwanted` is aborted first. */
  ask(asked: Question, unwanted?: AbortSignal): Promise<Told> {
    const question = { id: uniqueName(), ...asked };
    const forget = () => this.#repeated.delete(question.id);
    return new Promise((settle) => {
      if (unwanted?.aborted) return;
      const send = () =>
        this.send(question, (told) => {
          unwanted?.removeEventListener("abort", forget);
          if (forget()) settle(told);
        });
      unwanted?.addEventListener("abort", forget);
      this.#repeated.set(question.id, send);
      this.#hurry();
      send();
    });
  }

  /** Sends a request once, if there is a socket and that has no request of the same id to answer. */
  send(question: Question, answer?: Answer): void {
    const { id = uniqueName(), type } = question;
    if (this.#socket.readyState !== ReconnectingSocket.OPEN || this.#sent.has(id)) return;
    this.#sent.set(id, { type, asked: new Moment(), answer });
    this.#socket.send(JSON.stringify({ v: version, ...question, id }));
    clearTimeout(this.#nextPing);
    this.#nextPing = setTimeout(() => this.#ping(), this.#urgent() ? pingMillis : restMillis);
    if (this.#sent.size === 1) this.#awaitAnswers();
  }

  /** Looks again, now, for a server that the site did not have or that did not answer. */
  retry(): void {
    this.#hurry();
    if (this.#link.peek() === "absent") this.#socket.reconnect();
  }

  close(): void {
    this.#closed.abort();
    this.#socket.close();
  }

  async #address(): Promise<string> {
    if (this.#socket.retryCount > eagerTries && !this.#urgent()) {
      await new Promise<void>((end) => {
        this.#hurry = end;
        setTimeout(end, restMillis);
      });
    }
    const server = await findServer();
    if (!server) {
      this.#link.value = "absent";
      this.#socket.close();
      return "";
    }
    if (this.link === "absent") this.#link.value = "connecting";
    // Browsers hold a socket back for longer after each one that failed, Firefox for up to a minute.
    if (this.link !== "connecting") await checkHealth(server);
    return new URL("socket", server).href.replace(/^http/, "ws");
  }

  #hear(news: Told): void {
    const { type, id = "", reason, sent = 0 } = news;
    const refused = type === "answer" && (!id || reason === "otherVersion");
    this.#link.value = (refused && reason) || "open";
    const request = this.#sent.get(id);
    this.#sent.delete(id);
    this.#clock.hear(sent, request?.asked);
    this.#awaitAnswers();
    if (reason === "otherVersion") this.close();
    else request?.answer?.(news, this.#clock);
  }

  #ping(): void {
    this.send({ type: "ping", hidden: document.hidden || undefined });
  }

  /** A socket can die unnoticed. Only an answer that stays away shows it. */
  #awaitAnswers(): void {
    clearTimeout(this.#givingUp);
    const [next] = this.#sent.values();
    if (!next) return;
    const millis = next.type === "follow" ? listPatience : patience;
    this.#givingUp = setTimeout(() => this.#socket.reconnect(), millis);
  }
}
