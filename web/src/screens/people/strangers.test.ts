import { expect, liveGame, test } from "../../../testing/live";

const wishes = (server) => server.requestsOf("pool").map(({ wish }) => wish);

const strangers = (changes = {}) =>
  liveGame({
    white: { name: "", alias: { hue: "red", animal: "wolf" } },
    black: { name: "", alias: { hue: "golden", animal: "hedgehog" } },
    ...changes,
  });

test("the count is the server's, and is not shown without a connection", async ({
  player,
  server,
}) => {
  server.answers.pool = () => ({ waiting: 1 });
  await player.goto("#people");
  expect(player.text(".strangers")).toContain("One person is waiting.");
  await server.send({ type: "counted", waiting: 0 });
  expect(player.text(".strangers")).toContain("Nobody else is waiting.");
  await server.stop();
  expect(player.text(".strangers")).not.toContain("waiting");
});

test("a search outlasts a lost connection and other screens, and calls the player", async ({
  player,
  server,
}) => {
  await player.goto("#people");
  await player.press("Play someone", "Play the computer", "Play");
  await server.stop();
  server.start();
  await player.wait(3000);
  expect(wishes(server)).toEqual(["count", "seek", "seek"]);

  await server.update(strangers());
  await server.send({ type: "paired", found: "g" });
  expect(player.text(".call p")).toBe("Your game with Golden Hedgehog is on.");
  await player.press("Play now");
  expect(player.address).toBe("#live=g");
});

test("a player whose stranger never moves goes back to the front", async ({ player, server }) => {
  await server.update(strangers({ you: "black" }));
  await player.goto("#live=g");
  await server.update(strangers({ you: "black", seq: 3, stage: "cancelled" }));
  expect(player.text(".strangers")).toContain("Your opponent made no move.");
  expect(server.requestsOf("pool").at(-1)).toMatchObject({ wish: "seek", game: "g" });
  expect(player.all("[data-game]")).toEqual([]);
});

test("so does one who was on another screen", async ({ player, server }) => {
  await player.goto("#people");
  await player.press("Play someone", "Play the computer");
  await server.update(strangers({ you: "black" }));
  await server.send({ type: "paired", found: "g" });
  await server.update(strangers({ you: "black", seq: 3, stage: "cancelled" }));
  expect(server.requestsOf("pool").at(-1)).toMatchObject({ wish: "seek", game: "g" });
  expect(player.all(".call")).toEqual([]);
});

test("one who never moves is not put back unasked", async ({ player, server }) => {
  await server.update(strangers());
  await player.goto("#live=g");
  await server.update(strangers({ seq: 3, stage: "cancelled" }));
  expect(player.status).toMatch(/because you made no first move/);
  expect(wishes(server)).toEqual([]);
});

test("a server that pairs no strangers offers only the rest", async ({ player, server }) => {
  server.answers.pool = () => ({ reason: "noPool" });
  await player.goto("#people");
  expect([player.find("button", "Play someone"), player.text(".room-ways > button")]).toEqual([
    null,
    "New room",
  ]);
});
