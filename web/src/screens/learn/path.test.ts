// The path on the Learn tab, and the player's place on it.
import { rowOf } from "../../../testing/coaching";
import { expect, positions, test } from "../../../testing/player";

const progress = (...lessons: string[]) =>
  JSON.stringify({ version: 1, lessons, solved: [], helped: [] });

/** A whole game against Medium, without help, but for the move with which White wins. */
const nearlyWon = `morris-save 3
next black
game a
rules nine-fly-50
white here
black computer medium
side alternate
start ${positions.empty}
moves a7 c5 d7 e4 g7xc5 c3 g4 d5 g1xd5 d3 d1 b6 a1xb6 f2 a4xf2 b2 f6 d5 d7-d6 d5-c5 d6-d7xb2 c5-d5 d7-d6 d5-c5 d6-d7xd3 c5-d5 d7-d6 d5-c5
undone
pending
conceded *
offer none
helped false
practice false
clock
end
`;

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
  await player.open(nearlyWon);
  await player.play("d6-d7xc3");
  await player.until(() => expect(player.device.library()[0]?.outcome).toBe("white"));
  await player.goto("#lessons");
  expect(player.text(".path-place h2")).toBe("Room to move");
  expect(player.text("li[aria-current]")).toContain("Room to move");
  await player.choose("Basics");
  expect(rowOf(player, "Beat Easy")).toContain("Done");
  expect(rowOf(player, "Placing")).not.toContain("Done");
});
