// Setting up a position by hand.
import { expect, test } from "../../../testing/player";

// Each test starts on the analysis board, with no search running.
test.beforeEach(async ({ player, device }) => {
  device.workers.behaviour = "silent";
  await player.open({ moves: "d6 f4" });
  await player.menu("Analysis board");
});

test("pasting is left to Open a game", async ({ player }) => {
  await player.press("Set up a position");
  expect(player.all("textarea")).toEqual([]);
  await player.press("Open a game");
  expect(player.heading).toBe("Open a game");
});

test("the board's position is the one to change", async ({ player }) => {
  await player.press("Set up a position");
  await player.tap("b4", "b4", "d2");
  await player.select("Stones that the side to move has in hand", "7 in hand");
  await player.press("Analyse");
  expect(player.heading).toBe("Analysis board");
  expect(player.stones).toEqual(["d2 d6", "b4 f4"]);
});

test("another board starts empty, and a hand holds no more than its stones", async ({ player }) => {
  await player.press("Set up a position");
  await player.select("Board", "Six men's");
  expect(player.stones).toEqual(["", ""]);
  expect(player.texts("option").at(-1)).toBe("6 in hand");
});

test("a position is set up by hand and played on against a level", async ({ player, device }) => {
  await player.press("Set up a position", "Clear");
  await player.tap("a7", "d7", "b4", "b4", "b4");
  await player.press("Analyse");
  expect(player.status).toContain("both sides have fewer than three stones");
  await player.tap("c5", "a1", "a1", "d1", "d1", "e4", "e4");
  await player.choose("Black to move");
  await player.press("Analyse");
  expect(player.stones).toEqual(["a7 c5 d7", "a1 d1 e4"]);

  await player.select("Opponent", "Hard");
  await player.press("Play from here");
  await device.workers.release();
  expect(player.one("[data-chip][aria-current=true]").dataset.chip).toBe("black");
  expect(player.text("[data-chip=white]")).toContain("Hard");
  await player.play("e4-g4");
  await player.computerMoves();
  expect(player.status).toContain("The computer wins.");
});
