import { batch, signal } from "@preact/signals";
import ReconnectingSocket from "partysocket/ws";
import { uniqueName } from "../browser/names";
import { type Ask, type Reason, type Reply, type Request, version } from "./protocol";
import { checkHealth, findServer, patience } from "./server";

/** The messages leave their empty fields out. */
export type Question = Partial<Request> & { type: Ask };
export type Told = Partial<Reply>;

/** A link is "absent" if the site has no live server. The server may also refuse it, with a reason. */
export type Link = "connecting" | "open" | "paused" | "absent" | Exclude<Reason, "">;

/** In milliseconds: the silence after which the server is asked whether it is there. */
const quietMillis = 2500;

interface Listener {
  /** Is called at each connection, before anything is repeated. */
  opened?: () => void;
  told?: (news: Told) => void;
}

/** A socket to the live server that outlasts any loss. It repeats each request until that is answered. */
export class Connection {
  readonly #link = signal<Link>("connecting");
  readonly #socket: ReconnectingSocket;
  readonly #unanswered = new Map<string, { question: Question; answer: (told: Told) => void }>();
  readonly #closed = new AbortController();
  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor({ opened, told }: Listener = {}) {
    this.#socket = new ReconnectingSocket(() => this.#address(), null, {
      // After a restart, pages do not all come back at the same moment.
      minReconnectionDelay: 200 + 300 * Math.random(),
      maxReconnectionDelay: 1000,
      connectionTimeout: patience,
      maxEnqueuedMessages: 0,
    });
    this.#socket.onopen = () => {
      opened?.();
      for (const { question } of this.#unanswered.values()) this.send(question);
      this.#probe();
    };
    this.#socket.onmessage = ({ data }) => {
      const news: Told = JSON.parse(data);
      batch(() => {
        told?.(news);
        this.#hear(news);
      });
    };
    this.#socket.onclose = this.#socket.onerror = () => {
      clearTimeout(this.#silence);
      if (this.link === "open" || this.link === "connecting") this.#link.value = "paused";
    };
    // A socket may have died unnoticed while the phone slept.
    for (const type of ["visibilitychange", "online"]) {
      addEventListener(type, () => this.#probe(), { signal: this.#closed.signal });
    }
  }

  get link(): Link {
    return this.#link.value;
  }

  /** It never settles if the connection is closed first. */
  ask(asked: Question): Promise<Told> {
    const question = { id: uniqueName(), ...asked };
    this.send(question);
    return new Promise((answer) => this.#unanswered.set(question.id, { question, answer }));
  }

  /** Sends a request once, if there is a socket. */
  send(question: Question): void {
    if (this.#closed.signal.aborted) return;
    this.#socket.send(JSON.stringify({ v: version, id: question.type, ...question }));
  }

  close(): void {
    this.#closed.abort();
    this.#socket.close();
  }

  async #address(): Promise<string> {
    const server = await findServer();
    if (!server) {
      this.#link.value = "absent";
      this.close();
      return "";
    }
    // Browsers hold a socket back for longer after each one that failed, Firefox for up to a minute.
    if (this.link !== "connecting") await checkHealth(server);
    return new URL("socket", server).href.replace(/^http/, "ws");
  }

  #hear(news: Told): void {
    const { type, id = "", reason } = news;
    const refused = type === "answer" && (!id || reason === "otherVersion");
    this.#link.value = (refused && reason) || "open";
    if (reason === "otherVersion") this.close();
    else this.#afterSilence(quietMillis, () => this.#probe());
    this.#unanswered.get(id)?.answer(news);
    this.#unanswered.delete(id);
  }

  #probe(): void {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.send({ type: "ping" });
    this.#afterSilence(patience, () => this.#socket.reconnect());
  }

  #afterSilence(millis: number, then: () => void): void {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(then, millis);
  }
}
