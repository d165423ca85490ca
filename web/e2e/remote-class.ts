import type { Page } from "@playwright/test";
import { expect } from "./player";

/** Runs in the page. It leaves `pupils` there: for each name, a socket that has joined the room. */
async function joinAll([room, names]) {
  window.pupils ??= new Map();
  for (const name of names) {
    const socket = new WebSocket(new URL("socket", location.href.replace("http", "ws")));
    const [secret, waiting] = [crypto.randomUUID(), new Map()];
    const pupil = { game: null };
    socket.onmessage = ({ data }) => {
      const reply = JSON.parse(data);
      if (reply.game && (reply.game.stage === "playing" || reply.game.id === pupil.game?.id))
        pupil.game = reply.game;
      waiting.get(reply.id)?.(reply);
    };
    pupil.ask = (request) =>
      new Promise((done) => {
        const id = crypto.randomUUID();
        waiting.set(id, done);
        socket.send(JSON.stringify({ v: 1, id, secret, ...request }));
      });
    await new Promise((done) => socket.addEventListener("open", done));
    await pupil.ask({ type: "follow" });
    await pupil.ask({ type: "room", room, action: "join", name });
    await pupil.ask({ type: "enter", room, quiet: true });
    window.pupils.set(name, pupil);
  }
}

/** Runs in the page. A pupil gives up their game, unless it is over. */
async function resign(name: string) {
  const pupil = pupils.get(name);
  const { game } = await pupil.ask({ type: "peek", game: pupil.game?.id ?? "none" });
  if (game?.stage === "playing")
    await pupil.ask({ type: "act", game: game.id, at: game.seq, verb: "resign" });
}

/** Runs in the page. In every game, the pupil whose turn it is makes the next of some moves. */
async function moveAll(lines: string[][]) {
  const moves = [...pupils.values()].map(async (pupil) => {
    // The answer comes after any game that is on its way.
    await pupil.ask({ type: "ping" });
    if (pupil.game?.stage !== "playing") return [];
    const { game } = await pupil.ask({ type: "peek", game: pupil.game.id });
    const played = game.state.moves.split(" ").filter(Boolean).length;
    const line = lines[game.id.codePointAt(0) % lines.length];
    const [to, from] = line[played].split("-").reverse();
    const act = { type: "act", verb: "play", game: game.id, at: game.seq, from, to };
    return game.you === ["white", "black"][played % 2] ? [() => pupil.ask(act)] : [];
  });
  return Promise.all((await Promise.all(moves)).flat().map((move) => move()));
}

/** Games without a mill, which end in slides to and fro. */
const lines = [
  "d6 f4 d2 b4 a7 g7 g1 a1 c5 e5 e3 c3 b6 f6 f2 b2 a4 g4|d6-d7 f4-e4 d7-d6 e4-f4",
  "f4 d2 b4 d6 g7 g1 a1 a7 e5 e3 c3 c5 f6 f2 b2 b6 d7 d1|f4-g4 d2-d3 g4-f4 d3-d2",
  "c4 e4 d7 d1 b6 f2 f6 d6 a1 g7 c3 c5 e3 d3 g4 a4 e5 b2|c4-b4 e4-f4 b4-c4 f4-e4",
].map((line) => {
  const [placing, sliding] = line.split("|").map((part) => part.split(" "));
  return [...placing, ...Array(12).fill(sliding).flat()];
});

/** Members of a room who play by the protocol alone, which is quicker than a page for each. */
export class RemoteClass {
  readonly #tab: Page;
  readonly #room: string;

  constructor(tab: Page, room: string) {
    this.#tab = tab;
    this.#room = room;
  }

  /** Has some pupils join the room that a page shows. */
  static async join(beside: Page, names: string[]) {
    const room = new URLSearchParams(new URL(beside.url()).hash.slice(1)).get("room");
    const pupils = new RemoteClass(await beside.context().newPage(), room);
    await pupils.#tab.goto(new URL("live/health", beside.url()).href);
    await pupils.#tab.evaluate(joinAll, [room, names]);
    await beside.bringToFront();
    return pupils;
  }

  /** Makes a request of the room, and gives the answer. */
  ask(name: string, request) {
    return this.#tab.evaluate(
      ([name, request]) => pupils.get(name).ask(request),
      [name, { type: "room", room: this.#room, ...request }],
    );
  }

  resign(name: string) {
    return this.#tab.evaluate(resign, name);
  }

  /** Makes some moves in every game between two pupils, and gives their number. */
  async play(turns: number) {
    const answers = [];
    for (let i = 0; i < turns; i++) answers.push(...(await this.#tab.evaluate(moveAll, lines)));
    expect(answers.filter(({ reason }) => reason)).toEqual([]);
    return answers.length;
  }

  leave() {
    return this.#tab.close();
  }
}
