// A chapter of the middle game: its idea, and its puzzles, on a site with no tables.
import { vi } from "vitest";
import { removeTables, rowOf } from "../../../testing/coaching";
import { expect, type Player, test } from "../../../testing/player";

/** Plays the right move of the puzzle on show, without help. */
async function solve(player: Player) {
  const { question } = player.app.router.visit.state.puzzle as {
    question: { key: { right: string[] } };
  };
  await player.play(question.key.right[0]);
}

test("the idea is shown on the board, and its line is played", async ({ player, device }) => {
  await player.goto("#middlegame=openMill");
  expect(player.points(".hinted")).toBe("f4 f6");
  expect(player.points(".marked")).toBe("b6 d6 f6");
  await player.press("Watch");
  await player.until(() => expect(player.all("[data-stone=black]")).toHaveLength(5));
  expect(player.status).toContain("You slide back, and take a stone.");
  expect(device.site.requests.filter((address) => address.includes("chapter-"))).toEqual([]);
});

test("a wrong move is refuted, and a right one is explained", async ({ player, device }) => {
  vi.mocked(Math.random).mockReturnValue(0); // The puzzle is then neither turned nor mirrored.
  removeTables(device);
  const file =
    "morris puzzles 2\nfly-50\tB../BW./BBB/B..WB./WWW/WB./W.W w 0 0 0\tsave\t2\tc3-c4\tlllllld\n";
  device.site.route(/chapter-lockMill/, () => new Response(file));
  await player.goto("#drill=lockMill");
  await player.play("g1-d1");
  expect(player.status).toContain("That loses.Your opponent's mill is still free to open.");
  await player.until(() => expect(player.all("[data-stone=white]")).toHaveLength(7));
  await player.press("Try again");
  await player.play("c3-c4");
  expect(player.status).toContain("Solved, with some help.The mill is locked");
  expect(player.points(".marked")).toBe("c4 c5 d5 d6 e4 e5");
  expect(device.stored("progress")).toBeNull();
});

test("five puzzles solved without help finish a chapter, and lead on", async ({
  player,
  device,
}) => {
  const reconnect = device.site.cutOff(/chapter-/);
  await player.goto("#middlegame=whichStone");
  await player.press("Practise");
  expect(player.status).toContain("could not be loaded");
  reconnect();
  await player.press("Try again");
  await player.press("Hint");
  await solve(player);
  const seen = new Set([String(player.stones)]);
  for (let solved = 0; solved < 5; solved++) {
    expect(player.find("button", "Next step")).toBeNull();
    await player.press("Next puzzle");
    await solve(player);
    seen.add(String(player.stones));
  }
  expect(seen.size).toBe(6);
  await player.reload();
  expect(player.text(".caption")).toBe("Chapter done!");
  await player.press("Next step");
  expect(player.heading).toBe("Locking a mill");
  await player.press("Back");
  await player.choose("Middle game");
  expect(rowOf(player, "Which stone to take")).toContain("Done");
});
