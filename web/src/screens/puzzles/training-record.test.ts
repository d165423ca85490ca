// What the puzzles record of a player, and how a release's record is read.
import { vi } from "vitest";
import { rowOf } from "../../../testing/coaching";
import { serveFewPuzzles } from "../../../testing/few-puzzles";
import { expect, fixture, test } from "../../../testing/player";

test("only the first try at a puzzle is rated", async ({ player, device }) => {
  serveFewPuzzles(device, 5);
  await player.goto("#lessons");
  for (const _ of [1, 2]) await player.press("Puzzles", "Hint", "Back");
  expect(JSON.parse(device.stored("training")).skill.tried).toBe(1);
});

test("the puzzle after today's is not that of a day to come", async ({ player, device }) => {
  serveFewPuzzles(device, 45);
  const key = () => /puzzle=(\w+)/.exec(player.address)[1];
  const offered = [];
  for (const day of [2, 3, 4, 5, 6, 7, 8]) {
    vi.setSystemTime(new Date(2030, 0, day, 12));
    await player.goto("#puzzle=today");
    expect(["today", ...offered]).not.toContain(key());
    await player.press("Skip");
    expect(player.heading).toBe("Puzzles");
    offered.push(key());
  }
});

test("the training of the second release opens, and so does its export", async ({
  player,
  device,
}) => {
  const expectWhole = async () => {
    await player.goto("#puzzles");
    expect(player.text(".caption")).toMatch(/Puzzle rating: 606.*Day one/);
    await player.press("All puzzles");
    expect(rowOf(player, "Your mistakes")).toContain("2 are waiting");
  };
  serveFewPuzzles(device, 5);
  vi.setSystemTime(new Date("2027-01-03T12:00"));
  device.store("training", fixture("v2/training.json"));
  await expectWhole();

  // That release took this for a position that only f4-f2xg4 wins. So does e4-e5.
  await player.chooseRow("Your mistakes");
  expect(player.status).toBe("Find a better move.Master doubted your move here.");
  await player.play("e4-e5");
  expect(player.status).toMatch(/Master doubts that move|Master rates it among the best/);

  player.close();
  device.storage.items.clear();
  await player.goto("#open");
  await player.upload(fixture("v2/export.txt"));
  await player.press("Import into My games");
  await player.goto("#games");
  expect(rowOf(player, "Lost to Easy")).toBeDefined();
  await expectWhole();
});
