// The analysis board's verdicts on each move, and playing on from its position.
import { labelOf, race, removeTables } from "../../../testing/coaching";
import { expect, type Player, test } from "../../../testing/player";

/** The points that have a mark of some kind, in the order of drawing. */
const marked = (player: Player, kind: string) =>
  player.all(`[data-mark] > .${kind}`).map((it) => it.parentElement?.dataset.mark);

test("estimates are on the board, and both sides move", async ({ player, device }) => {
  removeTables(device);
  await player.open({ start: race });
  await player.menu("Analysis board");
  expect(player.text(".source")).toBe("Estimated");
  expect(player.text(".suggestion")).toMatch(/c5-g7x.. closes a mill and wins. Likely win./);
  expect(labelOf(player, "c5")).toMatch(/suggestion 1, Likely win$/);
  await player.press("Other moves");
  await player.tap("c5");
  expect(labelOf(player, "c4")).toMatch(/Likely loss$/);
  expect(player.all("[data-mark]")).toHaveLength(18);

  await player.tap("c4");
  expect(player.status).toContain("Black should win.");
  await player.play("e4-g1");
  expect(marked(player, "rank").sort()).toEqual(["a7", "c4", "d7"]);
  await player.tap("a1");
  expect(player.status).toContain("Take one of your opponent's");
  await player.click(player.get("button", /^e4-g1xd7/));
  expect(player.status).toContain("Black wins!");
  await player.press("Previous move");
  expect(player.stones).toEqual(["a7 c4 d7", "a1 d1 e4"]);

  await player.press("Back");
  expect(player.stones).toEqual(["a7 c5 d7", "a1 d1 e4"]);
});

test("three suggestions have reasons and marks, and the rest are folded", async ({ player }) => {
  await player.goto("#analysis");
  await player.play("d6 f4 d2 b4 g4");
  expect(player.texts(".suggestion > span")).toEqual([
    "d7 (or 1 like it) hems the opponent in. Trap: the natural reply d1 loses.",
    "d5 (or 1 like it) hems the opponent in. Trap: the natural reply g1 loses.",
    "c5 (or 1 like it) prepares two threats.",
  ]);
  expect(player.status).toContain("It is a draw with best play. Natural replies are a guess.");
  expect(marked(player, "rank")).toEqual(["d7", "d5", "c5"]);
  expect(marked(player, "losing-reply")).toEqual(["d1", "g1"]);
  expect(player.all(".tint")).toEqual([]);

  await player.press("Other moves");
  await player.reload();
  expect(marked(player, "tint")).toHaveLength(16);
  expect(player.all(".options-list button")).toHaveLength(8);
  await player.choose("Study");
  expect(player.all("[data-mark]")).toEqual([]);

  await player.choose("Moves");
  await player.click(player.one(".suggestion"));
  await player.tap("d1");
  expect(player.status).toContain("Black wins with best play.");
});

test("flying is shown, and can be switched", async ({ player, device }) => {
  device.workers.behaviour = "silent";
  const flying = () => player.get("checkbox", "Flying").checked;
  await player.open({ start: race });
  await player.menu("Analysis board");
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
  expect(player.text(".suggestion")).toMatch(/e4-f4 .* Win in 2/);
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
