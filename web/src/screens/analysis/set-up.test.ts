// Setting up a position, by hand and from pasted text.
import { analyseText, race } from "../../../testing/coaching";
import { expect, test } from "../../../testing/player";

// Each test starts on the analysis board, with no search running.
test.beforeEach(async ({ player, device }) => {
  device.workers.behaviour = "silent";
  await player.open({ moves: "d6 f4" });
  await player.menu("Analysis board");
});

test("a pasted game is read, and a bad one is refused with its reason", async ({
  player,
  device,
}) => {
  await analyseText(player, "1. d6 d6");
  expect(player.status).toContain("illegal move 1...d6: that point is occupied");
  await player.fill(/paste/, "1. A5 E1 2. C5");
  await player.press("Analyse");
  expect(player.stones).toEqual(["a5 c5", "e1"]);
  await device.workers.release();
  expect(player.text(".source")).toBe("Exact");
  expect(player.all(".board .tints > g")).toHaveLength(13);
});

test("it says what it has left out of a text", async ({ player }) => {
  await analyseText(player, "1. d6 (1. b9) f4 (1... b4) *\n1. a1 *");
  expect(player.stones).toEqual(["d6", "f4"]);
  expect(player.toast).toMatch(/2 games, and this is the first. "\(1. b9\)" is taken for a remark/);
  expect(player.texts(".tree .variation")).toEqual(["1...b4"]);
});

test("pasted text is shown on the board, where it can be changed", async ({ player }) => {
  await player.press("Set up a position");
  await player.fill(/paste/, race);
  expect(player.stones).toEqual(["a7 c5 d7", "a1 d1 e4"]);
  await player.choose("Black to move");
  await player.tap("b4");
  expect(player.get("textbox", /paste/).value).toBe(race);
  await player.press("Analyse");
  expect(player.status).toContain("Black has three stones");
  expect(player.stones).toEqual(["a7 b4 c5 d7", "a1 d1 e4"]);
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
