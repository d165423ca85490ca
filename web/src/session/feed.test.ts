// The feed and the open game, against a socket whose other end is scripted.
import { setMaxListeners } from "node:events";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { FakeSocket } from "../../testing/socket";
import { FakeDatabase, FakeStorage } from "../../testing/storage";
import { Library } from "../storage/library";
import { awaitsAnswer, plain } from "../storage/library-game";
import { Feed } from "./feed";
import { seatlessEntry } from "./listing";
import { LiveGame } from "./live";

vi.mock("../live/server", () => ({
  patience: 3000,
  findServer: async () => new URL("http://localhost/live/"),
  checkHealth: async () => {},
}));

vi.mock("./notices", () => ({}));

vi.mock("../go/instance", () => ({ GoError: class {} }));

// In place of Go: every move is legal, and passes the turn.
vi.mock("../go/game", () => ({
  arrived: { value: true },
  goReady: Promise.resolve(),
  go: (_, { state, you, tried }) => {
    const played = [...state.moves.split(" ").filter(Boolean), ...tried.map(({ to }) => to)];
    const [moves, over] = [played.length, state.conceded !== "*"];
    const turn = moves % 2 ? "black" : "white";
    const outcome = over ? "white" : "unfinished";
    return {
      game: {
        ...plain,
        link: `${played}${state.conceded}`,
        variant: "nine",
        you,
        moves,
        turn,
        outcome,
      },
      view: { clock: state.clock, ticking: moves > 1 && !over, moves, scene: { turn } },
    };
  },
}));

// Every page that a test starts listens to the same storage.
setMaxListeners(20);

const pass = (millis = 0) => vi.advanceTimersByTimeAsync(millis);
const minute = { control: "60+0", white: 60_000, black: 60_000 };

function game({ id = "g", seq = 2, stage = "playing", you = "white", ...state } = {}) {
  const offers = { white: "", black: "" };
  const conceded = stage === "over" ? "1-0" : "*";
  const seated = stage === "playing" || stage === "over";
  return {
    ...{ id, seq, stage, you, wait: 0, next: "", acted: "" },
    ...{ white: { seated: true, name: "Ann" }, black: { seated, name: seated ? "Bo" : "" } },
    state: { moves: "", conceded, offers, clock: null, ...state },
  };
}

let [storage, database, page, tab] = [];

/** Closes the page that there is, and starts another. */
async function start() {
  page?.dispatchEvent(new Event("pagehide"));
  const now = Date.now();
  vi.clearAllTimers().setSystemTime(now);
  page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  const library = new Library(database, storage.tab(), () => {});
  const feed = new Feed(storage.tab(), library);
  await pass();
  return { feed, library, entry: (id = "g") => library.games.find((it) => it.id === id) };
}

/** Accepts the page's socket, and answers it as a server that has `games`. */
async function connect(games = [], reply = (_) => undefined) {
  const socket = FakeSocket.latest;
  socket.accept();
  await pass();
  socket.answer((request) => {
    const found = games.find(({ id }) => id === request.game);
    if (request.type === "open") socket.tell({ type: "update", game: found });
    return request.type === "follow" ? { games, asOf: 7 } : reply(request);
  });
  await pass();
  return socket;
}

async function board(state) {
  const started = await start();
  const live = new LiveGame("g", started.feed);
  return { ...started, live, socket: await connect([game(state)]) };
}

const ofType = (socket, type) => socket.requests.filter((request) => request.type === type);

beforeEach(() => {
  vi.useFakeTimers();
  [storage, database, page, tab] = [new FakeStorage(), new FakeDatabase(), null, { hidden: false }];
  vi.stubGlobal("WebSocket", FakeSocket).stubGlobal("document", tab);
  const seats = { version: 2, name: "", secret: "own", secrets: [], asOf: 0 };
  storage.setItem("morris.seats", JSON.stringify(seats));
});
afterEach(() => void vi.useRealTimers());

describe("the library", () => {
  test("has a friend's rematch offer until it is agreed, and then the new game", async () => {
    const { library, entry } = await start();
    const socket = await connect([game({ stage: "over" })]);
    const offered = game({ stage: "over", seq: 3, offers: { white: "", black: "rematch" } });
    socket.tell({ type: "listed", game: offered });
    await pass();
    expect(awaitsAnswer(entry())).toBe(true);
    socket.tell({ type: "listed", game: { ...offered, seq: 4, next: "g-2" } });
    socket.tell({ type: "listed", game: game({ id: "g-2" }) });
    await pass();
    expect(library.games.filter(awaitsAnswer)).toEqual([entry("g-2")]);
  });

  test("keeps a deleted game deleted, until the player moves in it", async () => {
    const { library, entry, socket, live } = await board();
    await library.put([{ ...entry(), deleted: 1 }]);
    socket.tell({ type: "update", game: game({ seq: 4, moves: "a1 a4" }) });
    await pass();
    expect(entry()).toMatchObject({ moves: 2, deleted: 1 });
    live.play({ from: "", to: "d6", take: "" });
    await pass();
    expect(entry().deleted).toBeUndefined();
  });

  test("takes the later of two reports, but any from a new connection", async () => {
    const { entry, socket } = await board({ seq: 4, moves: "a1 a4" });
    socket.tell({ type: "listed", game: game({ seq: 3, moves: "a1" }) });
    await pass();
    expect(entry().moves).toBe(2);
    socket.close();
    await pass(1000);
    const again = await connect([game({ seq: 3, moves: "a1" })]);
    expect([entry().moves, ofType(again, "follow")[0].since]).toEqual([1, 7]);
  });

  test("asks about a game that the list lacks, and says which are gone or seatless", async () => {
    const { library, entry } = await start();
    const socket = await connect([game()]);
    const imported = ["g", "theirs", "lost"].map((id) => seatlessEntry({ ...entry(), id }));
    await library.put(imported);
    expect(library.games.some(awaitsAnswer)).toBe(false);
    const known = { g: game(), theirs: game({ id: "theirs", you: "", moves: "a1 a4" }) };
    socket.answer(({ game }) => (known[game] ? { game: known[game] } : { reason: "noGame" }));
    await pass();
    expect(library.games.filter(awaitsAnswer)).toEqual([entry()]);
    expect(entry("theirs")).toMatchObject({ seatless: true, you: "white", moves: 2 });
    expect(entry("lost").standing).toBe("gone");
  });

  test("withdraws an invitation that was deleted offline, even if it was put back", async () => {
    const { library, entry, socket } = await board({ stage: "invited" });
    socket.close();
    await library.put([{ ...entry(), deleted: 1 }]);
    await pass();
    await library.put([{ ...entry(), deleted: undefined }]);
    expect(entry().standing).toBe("gone");
    const next = await start();
    const again = await connect([game({ stage: "invited" })], () => {
      FakeSocket.latest.tell({ type: "listed", game: game({ stage: "cancelled", seq: 3 }) });
    });
    expect(ofType(again, "cancel")).toMatchObject([{ game: "g", secret: "own" }]);
    expect([next.entry().standing, next.feed.outbox.acts]).toEqual(["gone", []]);
  });
});

describe("the secret", () => {
  test("takes released seats 50 at a time, and keeps those that were refused", async () => {
    const secrets = Array.from({ length: 120 }, (_, i) => [`g${i}`, `s${i}`]);
    storage.setItem("morris.seats", JSON.stringify({ version: 1, name: "", secrets }));
    const { feed } = await start();
    const socket = await connect([], (it) => it.secrets?.[0] === "s50" && { reason: "opponents" });
    expect(ofType(socket, "merge").map(({ secrets }) => secrets.length)).toEqual([50, 50, 20]);
    const held = ["g0", "g50"].map((id) => feed.seats.secretOf(id));
    expect(held).toEqual([ofType(socket, "follow")[0].secret, "s50"]);
  });

  test("is replaced by a link's only once that has this device's seats", async () => {
    const { feed } = await start();
    const socket = await connect();
    const refused = feed.adopt("link");
    socket.answer(() => ({ reason: "opponents" }));
    expect([await refused, feed.seats.secret]).toEqual(["opponents", "own"]);
    const taken = feed.adopt("link");
    socket.answer();
    expect(await taken).toBe("");
    expect(socket.requests.slice(-2)).toMatchObject([
      { type: "merge", secret: "link", secrets: ["own"] },
      { type: "follow", secret: "link", since: 0 },
    ]);
  });
});

describe("an act", () => {
  const d6 = { from: "", to: "d6", take: "" };

  test("outlasts the page, shows without a server, and goes out from any screen", async () => {
    const { live, socket } = await board();
    live.play(d6);
    live.act("offerDraw");
    const [first] = ofType(socket, "act");

    const offline = new LiveGame("g", (await start()).feed);
    FakeSocket.latest.close();
    expect([offline.link, offline.unsent, offline.shown.view.moves]).toEqual(["paused", true, 1]);

    const { feed } = await start();
    const again = await connect([game({ seq: 5 })]);
    again.answer();
    expect(ofType(again, "act")).toMatchObject([first, { verb: "offerDraw", at: 5, game: "g" }]);
    expect(feed.outbox.acts).toEqual([]);
  });

  test("is repeated if it was too fast, and dropped with its followers if it is refused", async () => {
    const { live, socket } = await board();
    live.play(d6);
    live.act("offerDraw");
    socket.answer(() => ({ reason: "tooFast" }));
    await pass(2500);
    socket.answer(({ type }) => type === "act" && { reason: "stale" });
    expect(ofType(socket, "act").map(({ verb }) => verb)).toEqual(["play", "play"]);
    expect([live.unsent, live.refusal]).toEqual([false, "stale"]);
  });

  test("for a game that was left is not repeated into the next", async () => {
    const { live, socket, feed } = await board();
    void live.join("Ann");
    live.close();
    new LiveGame("h", feed);
    socket.close();
    await pass(1000);
    const types = (await connect([game({ id: "h" })])).requests.map(({ type }) => type);
    expect(types.slice(0, 3)).toEqual(["ping", "open", "follow"]);
    expect(types).not.toContain("join");
  });
});

describe("a clock", () => {
  const running = { moves: "a1 a4", clock: minute };
  const seconds = ({ time }) => ["white", "black"].map((it) => Math.round(time.left(it) / 1000));

  test("runs on without a connection, a reload and a wall clock that is set back", async () => {
    const { live, socket } = await board(running);
    socket.close();
    await pass(10_000);
    expect(seconds(live)).toEqual([50, 60]);
    vi.setSystemTime(Date.now() - 3_600_000);
    await pass(10_000);
    expect(seconds(live)).toEqual([40, 60]);
    const reloaded = new LiveGame("g", (await start()).feed);
    FakeSocket.latest.close();
    await pass(10_000);
    expect(seconds(reloaded)).toEqual([30, 60]);
  });

  test("counts the time that a phone slept, whatever the wall clock does next", async () => {
    const { live } = await board(running);
    vi.setSystemTime(Date.now() + 35_000);
    expect(seconds(live)).toEqual([25, 60]);
    vi.setSystemTime(Date.now() - 35_000);
    expect(seconds(live)).toEqual([25, 60]);
  });

  test("is right again at the next answer after the wall clock has jumped ahead", async () => {
    const { live, socket } = await board(running);
    vi.setSystemTime(Date.now() + 3_600_000);
    await pass(2500);
    socket.sent = 2500;
    socket.answer();
    expect(live.time.left("white")).toBeCloseTo(57_500, -2);
  });

  test("counts from when a message was sent, however late it is read", async () => {
    const { live, socket } = await board({ moves: "a1 a4 a7", clock: minute });
    vi.setSystemTime(Date.now() + 35_000);
    const moved = game({ seq: 3, moves: "a1 a4 a7 d1", clock: minute });
    socket.tell({ type: "update", game: moved, sent: 1000 });
    expect(seconds(live)).toEqual([26, 60]);
  });

  test("runs for the player too while the turn may have passed unseen", async () => {
    const { live, socket } = await board({ moves: "a1 a4 a7", clock: minute });
    await pass(2000);
    expect(seconds(live)).toEqual([60, 58]);
    socket.close();
    await pass(8000);
    expect(seconds(live)).toEqual([50, 50]);
  });

  test("does not stop for a move that the server has yet to answer", async () => {
    const { live } = await board(running);
    live.play({ from: "", to: "d6", take: "" });
    await pass(2000);
    expect(seconds(live)).toEqual([58, 60]);
  });
});

test("the page pings after 2.5 s of its own silence and as it hides, and asks again as it wakes", async () => {
  const { socket, live } = await board();
  const news = () => socket.waiting.map(({ type, hidden }) => (hidden ? "hidden" : type));
  await pass(2400);
  socket.tell({ type: "update", game: game() });
  expect(news()).toEqual([]);
  await pass(100);
  tab.hidden = true;
  page.dispatchEvent(new Event("visibilitychange"));
  tab.hidden = false;
  page.dispatchEvent(new Event("resume"));
  expect(news()).toEqual(["ping", "hidden", "ping", "open"]);
  await pass(3000);
  expect(live.link).toBe("paused");
});

test("with no game open the page seldom pings or tries to connect, until one is opened", async () => {
  const { feed } = await start();
  const socket = await connect();
  await pass(29_000);
  expect(socket.waiting).toEqual([]);
  await pass(1000);
  expect(socket.waiting).toMatchObject([{ type: "ping" }]);

  const triesIn = async (seconds) => {
    const sockets = new Set();
    for (let i = 0; i < seconds; i++) {
      if (FakeSocket.latest.readyState !== 3) sockets.add(FakeSocket.latest);
      if (sockets.has(FakeSocket.latest)) FakeSocket.latest.close();
      await pass(1000);
    }
    return sockets.size;
  };
  await triesIn(40);
  expect(await triesIn(60)).toBeLessThan(3);
  new LiveGame("g", feed);
  expect(await triesIn(10)).toBeGreaterThan(8);
});
