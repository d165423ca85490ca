// The feed: what it puts in the library, what it does with secrets, and how it sends acts.
import { describe } from "vitest";
import { idle } from "../../testing/idle";
import { expect, liveGame, openLive, secret, test } from "../../testing/live";
import { awaitsAnswer } from "../storage/library-game";
import { feedOf } from "./feed";
import { seatlessEntry } from "./live-entry";

const entry = (player, id = "g") => player.app.library.games.find((it) => it.id === id);
const waiting = (player) => player.app.library.games.filter(awaitsAnswer).map(({ id }) => id);

async function put(player, ...entries) {
  await player.app.library.put(entries);
  await idle();
}

describe("the library", () => {
  test("has a friend's rematch offer until it is agreed, and then the new game", async ({
    player,
    server,
  }) => {
    const over = { stage: "over", moves: "a1 a4", conceded: "1-0" };
    server.start(liveGame(over));
    await player.goto("#games");
    expect(waiting(player)).toEqual([]);
    const offered = liveGame({ ...over, seq: 3, offers: { black: "rematch" } });
    await server.update(offered);
    expect(waiting(player)).toEqual(["g"]);
    await server.update({ ...offered, seq: 4, next: "g-2" });
    await server.update(liveGame({ id: "g-2" }));
    expect(waiting(player)).toEqual(["g-2"]);
  });

  test("keeps a deleted game deleted, until the player moves in it", async ({ player, server }) => {
    await openLive(player, liveGame());
    await put(player, { ...entry(player), deleted: 1 });
    await server.update(liveGame({ seq: 4, moves: "a1 a4" }));
    expect(entry(player)).toMatchObject({ moves: 2, deleted: 1 });
    await player.tap("d6");
    expect(entry(player).deleted).toBeUndefined();
  });

  test("takes the later of two reports, but any from a new connection", async ({
    player,
    server,
  }) => {
    server.start(liveGame({ seq: 4, moves: "a1 a4" }));
    await player.goto("#games");
    await server.update(liveGame({ seq: 3, moves: "a1" }));
    expect(entry(player).moves).toBe(2);
    await server.stop();
    server.start();
    await player.wait(1000);
    expect(entry(player).moves).toBe(1);
    expect(server.requestsOf("follow").map(({ since }) => since)).toEqual([0, 7]);
  });

  test("asks about a game that the list lacks, and says which are gone or seatless", async ({
    player,
    server,
  }) => {
    server.start(liveGame(), liveGame({ id: "theirs", you: "", moves: "a1 a4" }));
    await player.goto("#games");
    server.hold();
    await put(
      player,
      ...["g", "theirs", "lost"].map((id) => seatlessEntry({ ...entry(player), id })),
    );
    expect(waiting(player)).toEqual([]);
    await server.release();
    expect(waiting(player)).toEqual(["g"]);
    expect(entry(player, "theirs")).toMatchObject({ seatless: true, you: "white", moves: 2 });
    expect(entry(player, "lost").standing).toBe("gone");
  });

  test("withdraws an invitation that was deleted offline, even if it was put back", async ({
    player,
    server,
  }) => {
    server.start(liveGame({ stage: "invited" }));
    await player.goto("#games");
    await server.stop();
    await put(player, { ...entry(player), deleted: 1 });
    await put(player, { ...entry(player), deleted: undefined });
    expect(entry(player).standing).toBe("gone");

    server.start();
    server.answers.cancel = () =>
      void server.update(liveGame({ stage: "cancelled", seq: 3, black: { seated: false } }));
    await player.reload();
    expect(server.requestsOf("cancel")).toMatchObject([{ game: "g", secret }]);
    expect([entry(player).standing, feedOf(player.app).outbox.acts]).toEqual(["gone", []]);
  });
});

describe("the secret", () => {
  test("takes released seats 50 at a time, and keeps those that were refused", async ({
    player,
    device,
    server,
  }) => {
    const secrets = Array.from({ length: 120 }, (_, i) => [`g${i}`, `s${i}`]);
    device.store("seats", JSON.stringify({ version: 1, name: "", secrets }));
    server.answers.merge = ({ secrets }) => (secrets[0] === "s50" ? { reason: "opponents" } : {});
    await player.goto();
    expect(server.requestsOf("merge").map(({ secrets }) => secrets.length)).toEqual([50, 50, 20]);
    const held = ["g0", "g50"].map((id) => feedOf(player.app).seats.secretOf(id));
    expect(held).toEqual([server.requestsOf("follow")[0].secret, "s50"]);
  });

  test("is replaced by a link's only once that has this device's seats", async ({
    player,
    server,
  }) => {
    await player.goto();
    const feed = feedOf(player.app);
    server.answers.merge = () => ({ reason: "opponents" });
    expect([await feed.adopt("link"), feed.seats.secret]).toEqual(["opponents", secret]);
    server.answers.merge = () => ({});
    expect(await feed.adopt("link")).toBe("");
    expect(server.requests.slice(-2)).toMatchObject([
      { type: "merge", secret: "link", secrets: [secret] },
      { type: "follow", secret: "link", since: 0 },
    ]);
  });
});

describe("an act", () => {
  test("outlasts the page, shows without a server, and goes out from any screen", async ({
    player,
    server,
  }) => {
    await openLive(player, liveGame());
    server.hold();
    await player.tap("d6");
    await player.press("Draw");
    const [first] = server.requestsOf("act");

    await server.stop();
    await player.reload();
    expect(player.status).toBe("There is no connection. Your move goes out when it is back.");
    expect(player.stones).toEqual(["d6", ""]);

    server.start(liveGame({ seq: 5 }));
    await player.goto("#games");
    expect(server.requestsOf("act")).toMatchObject([
      { verb: "play", to: "d6", at: 2 },
      first,
      { verb: "offerDraw", at: 5, game: "g" },
    ]);
    expect(feedOf(player.app).outbox.acts).toEqual([]);
  });

  test("is repeated if it was too fast, and dropped with its followers if it is refused", async ({
    player,
    server,
  }) => {
    await openLive(player, liveGame());
    server.hold();
    await player.tap("d6");
    await player.press("Draw");
    server.answers.act = () => ({ reason: "tooFast" });
    await server.release();
    expect(player.stones).toEqual(["d6", ""]);
    server.answers.act = () => ({ reason: "stale" });
    await player.wait(2500);
    expect(server.requestsOf("act").map(({ verb }) => verb)).toEqual(["play", "play"]);
    expect(player.stones).toEqual(["", ""]);
    expect(player.status).toBe("The game changed just then. Look again.");
  });

  test("for a game that was left is not repeated into the next", async ({ player, server }) => {
    server.start(liveGame({ id: "h" }));
    await openLive(player, liveGame({ stage: "invited", you: "" }));
    server.hold();
    await player.press("Join");
    player.app.router.go({ screen: "live", id: "h" });
    await idle();
    await server.stop();
    server.start();
    server.requests.length = 0;
    await player.wait(1000);
    expect(server.requests.map(({ type }) => type)).toEqual(["ping", "open", "follow"]);
  });
});
