// The analysis board's verdicts on each move, and playing on from its position.
import { analyseText, labelOf, race, removeTables } from "../../../testing/coaching";
import { expect, test } from "../../../testing/player";

test("every move's verdict is on the board, and both sides move", async ({ player, device }) => {
  removeTables(device);
  device.workers.behaviour = "silent";
  await player.open({ moves: "d6 f4" });
  await player.menu("Analysis board");
  expect(player.stones).toEqual(["d6", "f4"]);
  await analyseText(player, race);
  await device.workers.release();
  expect(player.text(".source")).toBe("Estimated");
  expect(labelOf(player, "c5")).toMatch(/Likely win$/);
  await player.tap("c5");
  expect(labelOf(player, "g7")).toMatch(/Likely win$/);
  expect(labelOf(player, "c4")).toMatch(/Likely loss$/);
  expect(player.all(".board .tints > g")).toHaveLength(18);

  await player.tap("c4");
  expect(player.status).toContain("Black should win.");
  await player.play("e4-g1");
  expect(labelOf(player, "a7")).toMatch(/can be taken.*Likely win$/);
  await player.tap("a1");
  expect(player.status).toContain("Take one of your opponent's");
  await player.press("e4-g1xd7 Likely win");
  expect(player.status).toContain("Black wins!");
  await player.press("Previous move");
  expect(player.stones).toEqual(["a7 c4 d7", "a1 d1 e4"]);

  await player.press("Back");
  expect(player.one("[data-chip][aria-current=true]").dataset.chip).toBe("white");
  expect(player.stones).toEqual(["d6", "f4"]);
});

test("draws are ranked by their traps, and the tints can be switched off", async ({
  player,
  device,
}) => {
  device.workers.behaviour = "silent";
  await player.goto();
  await player.press("Analysis board");
  await player.play("d6 f4 b4 d2");
  await device.workers.release();
  expect(player.text(".options-list button")).toContain("Draw 15 of 19 replies lose");
  expect(player.all(".board .dial")).toHaveLength(5);
  await player.toggle("Tints");
  await player.reload();
  expect(player.all(".options-list button")).toHaveLength(20);
  expect(player.all(".board .tints > g, .hint-ring")).toEqual([]);
});

test("flying is shown, and can be switched", async ({ player, device }) => {
  device.workers.behaviour = "silent";
  const flying = () => player.get("checkbox", "Flying").checked;
  await player.goto("#analysis");
  await analyseText(player, race);
  expect(flying()).toBe(true);
  await player.play("c5-g1");
  await player.toggle("Flying");
  expect(player.status).toContain("Black: slide a stone");
  await player.reload();
  expect(flying()).toBe(false);
  expect(player.stones).toEqual(["a7 d7 g1", "a1 d1 e4"]);
  await player.toggle("Flying");
  expect(player.status).toContain("may fly");
});

test("Perfect plays on from an endgame that the extracts cover, and from no other", async ({
  player,
  device,
}) => {
  await player.open({ start: "BBW/BW./.B./...W../.W./..W/.W. w 0 0 0" });
  await player.menu("Analysis board");
  expect(player.text(".source")).toBe("Exact");
  expect(player.text(".options-list button")).toContain("e4-f4 Win in 2");
  await player.select("Opponent", "Perfect");
  await player.press("Play from here");
  await player.reload();
  await player.play("e4-f4");
  await player.computerMoves();
  expect(player.status).toBe("Your turn: slide a stone along a line.");
  expect(player.text("[data-chip=black]")).toContain("Perfect");

  device.workers.behaviour = "silent";
  await player.press("Restart");
  expect(player.texts("[data-chip]").join()).toContain("Unbeatable");
  await player.menu("Analysis board");
  expect(player.texts("option")).toContain("Master");
  expect(player.texts("option")).not.toContain("Perfect");
});
