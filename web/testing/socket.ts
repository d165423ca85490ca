// The live server, as the page's sockets find it. It knows no rule: its games are those that a test gives it.
import { setImmediate as nextTurn } from "node:timers/promises";
import ReconnectingSocket from "partysocket/ws";
import { vi } from "vitest";
import type { Clock } from "../src/browser/clock";
import type { ServerMessage } from "../src/live/connection";
import type { Game, Request, RequestType } from "../src/live/protocol";
import type { TestTime } from "./clock";
import { idle, track } from "./idle";
import type { TestSite } from "./site";

/** A game in which Ann, as White, has the device's seat, and plays Bo. `changes` may also name fields of its state. */
export function liveGame(changes = {}): Game {
  const { rules = "nine-fly-50", moves = "", conceded = "*", clock = null, ...rest } = changes;
  const { offers, white, black, ...game } = rest;
  return {
    ...{ id: "g", seq: 2, stage: "playing", you: "white", wait: 0, ...game },
    white: { seated: true, name: "Ann", here: true, ...white },
    black: { seated: game.stage !== "invited", name: "Bo", here: true, ...black },
    state: { rules, moves, step: "", conceded, clock, offers: { white: "", black: "", ...offers } },
  };
}

export class TestLiveServer {
  /** Every request so far. */
  readonly requests: Request[] = [];
  /** How often a page has tried to connect, by a socket or by asking for the server's health. */
  tries = 0;
  /** The fields of the answer to each type of request. A test may replace any. The rest are simply granted. */
  readonly answers: { [Type in RequestType]?: (request: Request) => ServerMessage | undefined } = {
    open: ({ game }) => (this.#games.has(game) ? {} : { reason: "noGame" }),
    peek: ({ game }) =>
      this.#games.has(game) ? { game: this.#games.get(game) } : { reason: "noGame" },
    follow: () => ({ games: [...this.#games.values()].filter(({ you }) => you), asOf: 7 }),
  };
  readonly #games = new Map<string, Game>();
  readonly #sockets = new Set<TestSocket>();
  readonly #site: TestSite;
  readonly #time: TestTime;
  #running = false;
  /** The requests that wait for `release`, or null if they are answered at once. */
  #held: (() => void)[] | null = null;

  constructor(site: TestSite, time: TestTime) {
    this.#site = site;
    this.#time = time;
    // partysocket takes no clock, so its wait before each try is put on that of the socket's tab.
    vi.spyOn(ReconnectingSocket.prototype, "_wait").mockImplementation(function () {
      const millis = this._getNextDelay();
      return millis ? this._options.WebSocket.clock.sleep(millis) : track(nextTurn());
    });
  }

  /** Until this is first called, the site has no live server. */
  start(...games: Game[]) {
    this.#running = true;
    this.#held = null;
    for (const game of games) this.#games.set(game.id, game);
    this.#site.route(/^live\.json$/, () => new Response('{"version":1,"url":"live/"}'));
    this.#site.route(/^live\/health$/, () => {
      this.tries++;
      return new Response("", { status: this.#running ? 200 : 503 });
    });
  }

  /** Ends every connection, and refuses new ones. */
  async stop() {
    this.#running = false;
    for (const socket of [...this.#sockets]) socket.close();
    await idle();
  }

  /** Answers nothing until `release`, as over a connection that has died unnoticed. */
  hold() {
    this.#held = [];
  }

  async release() {
    for (const answer of this.#held.splice(0)) answer();
    this.#held = null;
    await idle();
  }

  /** Stores a game, and sends it to whoever has it open or follows its player. */
  async update(game: Game, sent = this.#time.now) {
    this.#games.set(game.id, game);
    for (const socket of this.#sockets) {
      if (socket.game === game.id) socket.receive({ type: "update", game, sent });
      else if (socket.follows && game.you) socket.receive({ type: "listed", game, sent });
    }
    await idle();
  }

  /** Sends any other message to every socket. */
  async send(message: ServerMessage) {
    for (const socket of this.#sockets) socket.receive({ sent: this.#time.now, ...message });
    await idle();
  }

  requestsOf(type: RequestType) {
    return this.requests.filter((request) => request.type === type);
  }

  /** The `WebSocket` of one tab. Its sockets fall silent when that is `closed`. */
  socketClass(clock: Clock, closed: AbortSignal) {
    const server = this;
    return class extends TestSocket {
      static clock = clock;

      constructor() {
        super();
        server.tries++;
        closed.addEventListener("abort", () => server.#sockets.delete(this));
        this.addEventListener("close", () => server.#sockets.delete(this));
        soon(() => server.#accept(this));
      }

      send(text: string) {
        if (!closed.aborted) server.#receive(this, JSON.parse(text));
      }
    };
  }

  #accept(socket: TestSocket) {
    if (!this.#running) return socket.close();
    this.#sockets.add(socket);
    socket.readyState = socket.OPEN;
    socket.dispatchEvent(new Event("open"));
  }

  #receive(socket: TestSocket, request: Request) {
    this.requests.push(request);
    const answer = () => this.#sockets.has(socket) && this.#answer(socket, request);
    if (this.#held) this.#held.push(answer);
    else soon(answer);
  }

  #answer(socket: TestSocket, request: Request) {
    const [{ type, id }, sent] = [request, this.#time.now];
    const answer = this.answers[type]?.(request);
    if (type === "follow") socket.follows = true;
    if (type === "open" || type === "close") socket.game = request.game;
    if (type === "open" && !answer.reason)
      socket.receive({ type: "update", game: this.#games.get(request.game), sent });
    socket.receive({ type: "answer", id, sent, ...answer });
  }
}

const soon = (task: () => unknown) => void track(nextTurn().then(task));

class TestSocket extends EventTarget {
  readonly OPEN = 1;
  readyState = 0;
  /** The game that it has open, and whether it follows a player. */
  game: string | undefined;
  follows = false;

  receive(message: ServerMessage) {
    this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify({ v: 1, ...message }) }));
  }

  close() {
    this.readyState = 3;
    this.dispatchEvent(new Event("close"));
  }
}
