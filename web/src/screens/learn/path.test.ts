// The path on the Learn tab, and the player's place on it.
import { rowOf } from "../../../testing/coaching";
import { expect, test } from "../../../testing/player";

const progress = (...lessons: string[]) =>
  JSON.stringify({ version: 1, lessons, solved: [], helped: [] });

/** White flies to g7, and takes Black's third stone. */
const won = { start: "WW./.../W../...B../.../.../BB. w 0 0 0", moves: "" };

test("a newcomer starts with the first stone, and any stage can be opened", async ({ player }) => {
  await player.goto("#lessons");
  expect(player.heading).toBe("Learn");
  expect(player.text(".path-place h2")).toBe("Placing");
  await player.choose("Middle game");
  await player.chooseRow("Locking a mill");
  expect(player.address).toBe("#middlegame=lockMill");
  await player.press("Back");
  expect(rowOf(player, "Beat Hard")).toBeDefined();
  await player.press("Start");
  expect(player.address).toBe("#lesson=placing");
});

test("the last lesson leads to a game of nine men's against Easy", async ({ player, device }) => {
  device.store("progress", progress("placing"));
  await player.goto();
  await player.choose("Hard", "Six men's");
  await player.goto("#lesson=runningMill&task=3");
  for (const _ of ["move", "capture"]) {
    await player.press("Hint");
    await player.tap(
      ...[".hinted[data-stone]", ".hinted:not([data-stone])"]
        .map((it) => player.points(it))
        .filter(Boolean),
    );
  }
  await player.press("Beat Easy");
  expect(player.address).toBe("#play");
  expect(player.all("[data-point]")).toHaveLength(24);
  expect(player.app.game.session?.view.opponent).toBe("easy");
});

test("a player who has beaten Medium goes on with the middle game", async ({ player }) => {
  await player.open({ ...won, opponent: "medium" });
  await player.play("c5-g7xd1");
  await player.goto("#lessons");
  expect(player.text(".path-place h2")).toBe("Room to move");
  expect(player.text("li[aria-current]")).toContain("Room to move");
  await player.choose("Basics");
  expect(rowOf(player, "Beat Easy")).toContain("Done");
  expect(rowOf(player, "Placing")).not.toContain("Done");
});
