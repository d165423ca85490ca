import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { expect } from "./player";

/** Runs in the page. It leaves `ask` there, which gives the answer and the latest game. */
async function connect() {
  const socket = new WebSocket(new URL("socket", location.href.replace("http", "ws")));
  let [game, answered] = [null, null];
  socket.onmessage = ({ data }) => {
    const reply = JSON.parse(data);
    game = reply.game ?? game;
    if (reply.type === "answer") answered({ ...reply, game });
  };
  await new Promise((done) => socket.addEventListener("open", done));
  window.ask = (request) =>
    new Promise((done) => {
      answered = done;
      socket.send(JSON.stringify({ v: 1, id: String(Math.random()).slice(2), ...request }));
    });
}

/** A friend who plays White by the protocol alone, which is quicker than a second game page. */
export class RemoteFriend {
  id = "";
  readonly #tab: Page;
  readonly #secret = randomUUID();

  constructor(tab: Page) {
    this.#tab = tab;
  }

  /** Makes an invitation on the server of a page. */
  static async invite(beside: Page, terms = {}) {
    const friend = new RemoteFriend(await beside.context().newPage());
    await friend.#tab.goto(new URL("live/health", beside.url()).href);
    await friend.#tab.evaluate(connect);
    const invitation = { type: "invite", rules: "nine-fly-50", side: "white", ...terms };
    await friend.open((await friend.ask(invitation)).found);
    await beside.bringToFront();
    return friend;
  }

  async open(game: string) {
    this.id = game;
    await this.ask({ type: "open", game });
  }

  async act(verb: string, move = {}) {
    const { game } = await this.ask({ type: "peek", game: this.id });
    await this.ask({ type: "act", verb, at: game.seq, ...move });
  }

  async ask(request) {
    const reply = await this.#tab.evaluate((it) => window.ask(it), {
      secret: this.#secret,
      ...request,
    });
    expect(reply.reason).toBeUndefined();
    return reply;
  }

  leave() {
    return this.#tab.close();
  }
}
