// What a player can do before Go has arrived, and how Go then takes the game over.
import { expect, fixture, test } from "../../testing/player";

test("the computer answers from the book, and Go takes the game up", async ({ player, device }) => {
  const goArrives = device.holdGo();
  await player.begin("Medium");
  await player.tap("d6");
  await player.computerMoves();
  await player.tap("d6");
  expect(player.status).toContain("already");
  await player.tapEmpty();
  await player.computerMoves();
  const { stones } = player;
  expect(player.all("[data-stone]")).toHaveLength(4);
  expect(device.workers.calls).toEqual([]);

  const { scene } = player.app.game.session.view;
  await goArrives();
  // A new scene would take a stone out of the player's hand.
  expect(player.app.game.session.view.scene).toBe(scene);
  expect(player.stones).toEqual(stones);
  expect(device.stored("early")).toBeNull();
  await player.press("Undo");
  expect(player.stones[0]).toBe("d6");
  await player.until(() => expect(device.library()).toMatchObject([{ opponent: "medium" }]));
});

test("Go may arrive while the book's answer is due", async ({ player, device }) => {
  const goArrives = device.holdGo();
  await player.begin("Hard");
  await player.tap("d6");
  await player.wait(400);
  await goArrives();
  await player.wait(50);
  expect(device.stored("game")).toContain(`moves d6 ${player.stones[1]}\n`);
});

test("Go may arrive between the computer's mill and its capture", async ({ newTab, device }) => {
  // Whoever never blocks soon lets the computer close a mill.
  for (let tries = 0; tries < 50; tries++) {
    device.storage.items.clear();
    const [player, goArrives] = [newTab(), device.holdGo()];
    await player.begin("Hard");
    for (let moves = 0; moves < 3 && !player.app.game.stalled; moves++) {
      const free = player.points(":not([data-stone])").split(" ");
      await player.tap(free[Math.floor(Math.random() * free.length)]);
      await player.wait(450);
    }
    if (player.one(".game.wait .milled")) {
      await goArrives();
      await player.wait(2000);
      await player.tapEmpty();
      expect(device.stored("game")).toMatch(/moves (\w+ ){5}\w+x\w+ \w+\n/);
      return;
    }
    player.close();
  }
  expect.unreachable("the computer never closed a mill");
});

test("what only Go can do waits for it in order, and says so", async ({ player, device }) => {
  const goArrives = device.holdGo();
  await player.begin("2 players");
  await player.tap("a7", "a1");
  await player.press("Undo");
  // The book knows this move, but it must not overtake the Undo.
  await player.tap("b4");
  expect(player.status).toContain("%");
  expect(player.stones).toEqual(["a7", "a1"]);
  await goArrives();
  expect(player.stones).toEqual(["a7", "b4"]);
});

test("a move beyond the book waits for Go", async ({ player, device }) => {
  const goArrives = device.holdGo();
  await player.begin("2 players");
  await player.tap("a7", "a1", "d7", "d1", "g7");
  expect(player.status).toContain("%");
  expect(player.stones).toEqual(["a7 d7", "a1 d1"]);
  await goArrives();
  expect(player.points(".takeable")).toBe("a1 d1");
});

test("a hint and the move list wait for the save that Go writes", async ({ player, device }) => {
  const goArrives = device.holdGo();
  await player.begin("2 players");
  await player.tap("a7", "a1", "d7");
  await player.press("Hint");
  await player.menu("Move list");
  await goArrives();
  expect(player.find("button", "2. d7")).not.toBeNull();
  await player.back();
  expect(player.points(".hinted")).toBe("g7");
});

test("a reload before Go arrives loses no move", async ({ player, device }) => {
  const goArrives = device.holdGo();
  await player.begin("2 players");
  await player.tap("d6", "f4");
  await player.reload();
  await goArrives();
  expect(player.stones).toEqual(["d6", "f4"]);
});

test("nor does storage that is blocked", async ({ player, device }) => {
  device.storageBlocked = true;
  const goArrives = device.holdGo();
  await player.begin("2 players");
  await player.tap("d6", "f4");
  await goArrives();
  await player.tap("b4");
  expect(player.stones).toEqual(["b4 d6", "f4"]);
});

test("a tab that gets Go late does not undo what another has played", async ({
  player,
  newTab,
  device,
}) => {
  const goArrives = device.holdGo();
  await player.begin("2 players");
  await player.tap("d6");
  device.goReady = Promise.resolve();
  const other = newTab();
  await other.goto();
  await other.tap("f4", "b4");
  await goArrives();
  expect(player.stones).toEqual(["b4 d6", "f4"]);
});

test("an early game of version 1 opens", async ({ player, device }) => {
  device.store("early", fixture("early-1.json"));
  await player.goto();
  expect(player.stones).toEqual(["a7 d7 g7", "f2"]);
  expect(device.stored("game")).toContain("game 1xq0k3v-8fj2la\n");
});

test.for([
  "{",
  '{"version":2}',
  '{"version":1,"start":{},"moves":[]}',
  fixture("early-1.json").replace("d7", "a7"),
])("an early game that is damaged is set aside: %s", async (text, { player, device }) => {
  device.store("early", text);
  await player.goto();
  expect(player.status).toContain("was damaged");
  expect([device.stored("early"), device.stored("early.damaged")]).toEqual([null, text]);
});

test("a return visit shows the board before Go has started, and keeps a tap", async ({
  player,
  device,
}) => {
  await player.open({ moves: "d6" });
  await player.tap("f4");
  await player.wait(100);
  const goArrives = device.holdGo();
  await player.reload();
  expect(player.stones).toEqual(["d6", "f4"]);
  await player.tap("b4");
  await goArrives();
  expect(player.stones).toEqual(["b4 d6", "f4"]);
});
