// The live board: turns, offers, greetings, presence and watchers.
import { chip, expect, liveGame, openLive, test } from "../../../testing/live";

const verbs = (server) => server.requestsOf("act").map(({ verb }) => verb);

test("the player's turn chimes, and is in the tab's title", async ({ player, server }) => {
  await openLive(player, liveGame({ you: "black" }));
  await player.tap("d6");
  expect(player.status).toBe("Wait for your opponent's move.");
  expect([document.title, verbs(server)]).toEqual(["Nine Men's Morris", []]);
  expect(player.speaker.chime).not.toHaveBeenCalled();
  await server.update(liveGame({ you: "black", seq: 3, moves: "d6" }));
  expect(document.title).toBe("● Your turn – Nine Men's Morris");
  expect(player.speaker.chime).toHaveBeenCalledOnce();
  expect(player.find("button", "Hint")).toBeNull();
});

test("a friend's coming and going leaves a chosen stone chosen", async ({ player, server }) => {
  const moves = "a1 a3 a5 c1 c5 e1 e3 e5 b2 b4 d4 d2";
  await openLive(player, liveGame({ rules: "six-fly-50", moves }));
  await player.tap("b2");
  expect(player.points(".selected")).toBe("b2");
  await server.update(liveGame({ rules: "six-fly-50", moves, black: { here: false } }));
  expect(chip(player, "black")).toBe("Bo: black, 6 stones, away");
  await player.tap("c2");
  expect(server.requestsOf("act")).toMatchObject([{ from: "b2", to: "c2" }]);
});

test("an offer is shown to its maker, who cannot repeat it once it is declined", async ({
  player,
  server,
}) => {
  await openLive(player, liveGame());
  await player.press("Draw");
  expect(verbs(server)).toEqual(["offerDraw"]);
  await server.update(liveGame({ seq: 3, offers: { white: "draw" } }));
  expect(player.status).toContain("You offered a draw.");
  await server.update(liveGame({ seq: 4, offers: { white: "declined" } }));
  expect(player.status).toContain("Bo said no.");
  expect(player.isDisabled("Draw")).toBe(true);
});

test("a friend's offer is put to the player", async ({ player, server }) => {
  await openLive(player, liveGame({ moves: "a1 a4", offers: { black: "takeback" } }));
  expect(player.status).toContain("Bo asks to take a move back.");
  await player.press("Accept");
  await server.update(liveGame({ seq: 5, moves: "a1", offers: { black: "draw" } }));
  expect(player.status).toBe("Bo offers a draw.");
  await player.press("Decline");
  expect(server.requestsOf("act")).toMatchObject([
    { verb: "accept", at: 2 },
    { verb: "decline", at: 5 },
  ]);
});

test("a greeting is shown for 5 s", async ({ player, server }) => {
  await openLive(player, liveGame());
  await player.press("Say…", "Good game!");
  expect(server.requestsOf("greet")).toMatchObject([{ greeting: "goodGame" }]);
  await server.send({ type: "greeted", from: "white", greeting: "goodGame" });
  await player.wait(1000);
  await server.send({ type: "greeted", from: "black", greeting: "goodGame" });
  await player.wait(4999);
  expect(player.status).toContain("Bo: “Good game!”");
  await player.wait(1);
  expect(player.status).not.toContain("Good game!");
});

test("the terms are above the board in short, and in the menu in full", async ({ player }) => {
  const clock = { control: "300+3", white: 300_000, black: 300_000 };
  await openLive(player, liveGame({ rules: "nine-nofly-40", clock }));
  expect(player.text(".terms-line")).toBe("Nine men's, without flying · House rules");
  await player.press("Menu");
  expect(player.texts("nav li")).toEqual([
    "Nine men's, without flying",
    "House rules: draw limit 40.",
    "5 min each, plus 3 s a move",
  ]);
});

test("a watcher cannot move, and keeps nothing", async ({ player, device, server }) => {
  await openLive(player, liveGame({ you: "" }));
  expect(player.text(".watching")).toBe("You are watching.");
  await player.tap("d6");
  expect([player.stones, verbs(server), device.library()]).toEqual([["", ""], [], []]);
});

test("a match goes on from a draw to a rematch, with its score", async ({ player, server }) => {
  const drawn = {
    stage: "over",
    moves: "a1 a4",
    conceded: "1/2-1/2",
    white: { score: 1.5 },
    black: { score: 0.5 },
  };
  await openLive(player, liveGame(drawn));
  expect(player.status).toBe("A draw. Both sides agreed to it.");
  await player.press("Rematch");
  expect(verbs(server)).toEqual(["offerRematch"]);
  await server.update(
    liveGame({ id: "g-2", you: "black", white: { score: 0.5 }, black: { score: 1.5 } }),
  );
  await server.update(liveGame({ ...drawn, seq: 4, next: "g-2" }));
  expect([player.address, player.one(".game").dataset.you]).toEqual(["#live=g-2", "black"]);
  expect(player.find("img", "Score: ½–1½")).not.toBeNull();
});

test("a game that is won on the board is told to its winner and to a watcher", async ({
  player,
  server,
}) => {
  const moves =
    "a5 b4 c5 c4 e5xb4 b4 a3 d2 a1xb4 b4 d4 b2 a1-c1 d2-d3 c1-a1xb4 b2-c2 a1-c1 c2-b2 c1-a1xb2";
  const won = { rules: "six-fly-50", stage: "over", moves };
  await openLive(player, liveGame(won));
  expect(player.status).toBe("You win! Bo has only two stones left.");
  await server.update(liveGame({ ...won, you: "" }));
  expect(player.status).toContain("Ann wins!");
});

test("My games follows a match, and leads back to its board", async ({ player, server }) => {
  const over = { stage: "over", moves: "a1 a4" };
  await player.goto("#games");
  for (const game of [
    { ...over, conceded: "1-0", next: "g-2" },
    { ...over, id: "g-2", conceded: "1/2-1/2", next: "g-3" },
    { id: "g-3" },
  ]) {
    await player.wait(1000);
    await server.update(liveGame(game));
  }
  expect(player.texts("[data-game] b")).toEqual(["Bo: your turn", "Bo: drawn", "Bo: you won"]);
  await player.chooseRow("Bo: your turn");
  expect(player.address).toBe("#live=g-3");
});

test("a rematch that a friend asks for is offered on the start screen", async ({
  player,
  server,
}) => {
  const won = { stage: "over", moves: "a1 a4", conceded: "1-0" };
  await openLive(player, liveGame(won));
  expect(player.status).toBe("You win! Bo resigned.");
  await player.menu("Home");
  expect(server.requestsOf("close")).toHaveLength(1);
  await server.update(liveGame({ ...won, seq: 3, offers: { black: "rematch" } }));
  await player.press("Rematch", "Accept");
  expect(verbs(server)).toEqual(["accept"]);
});
