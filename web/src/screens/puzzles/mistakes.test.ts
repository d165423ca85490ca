// The player's own mistakes, which a review turns into puzzles.
import { vi } from "vitest";
import { missedWin, removeTables, rowOf } from "../../../testing/coaching";
import { expect, fixture, test } from "../../../testing/player";

// One puzzle is quicker to list than the site's thousands.
test.beforeEach(({ device }) => {
  const file = "morris puzzles 1\nfly-50\t.../BB./.../.W..../.../.W./... w 7 7 0\tsave\t1\tf6\n";
  device.site.route(/puzzles\.txt/, () => new Response(file));
  removeTables(device);
});

test("a mistake comes back as a puzzle, at growing intervals", async ({ player }) => {
  vi.setSystemTime(new Date(2030, 0, 1, 12));
  await player.openFinished(missedWin);
  await player.press("Review");
  for (const [day, next] of [
    [1, "Jan 4, 2030"],
    [4, "Jan 11, 2030"],
  ]) {
    vi.setSystemTime(new Date(2030, 0, day, 12));
    await player.goto("#puzzle=sets");
    expect(rowOf(player, "Your mistakes")).toContain("One is waiting");
    await player.chooseRow("Your mistakes");
    expect(player.stones).toEqual(["a7 c5 d7", "a1 d1 e4"]);
    expect(player.status).toContain("You played the marked move, c5-c4, and Master");
    await player.play("c5-g7xd1");
    expect(player.status).toContain("Master rates it among the best moves.");
    await player.press("Next puzzle");
    expect(rowOf(player, "Your mistakes")).toContain(next);
  }
});

test("a flagged move that the tables clear is said to be no mistake", async ({
  player,
  device,
}) => {
  device.store("training", fixture("training-2.json"));
  await player.goto("#puzzle=sets");
  await player.chooseRow("Your mistakes");
  expect(player.status).toContain("No mistake after all.");
  await player.press("Next puzzle");
  expect(player.status).toContain("White to move and win.");
  await player.play("b4-b3");
  expect(player.status).toContain("That loses.You do not stop the threat");
  await player.press("Back");
  expect(rowOf(player, "Puzzles for you")).toContain("Puzzle rating: 1,234");
  expect(rowOf(player, "Your mistakes")).toContain("The next comes back on Jan 16, 2027");
});
