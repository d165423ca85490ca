// The start screen as a place to come back to.
import { vi } from "vitest";
import { serveFewPuzzles } from "../../../testing/few-puzzles";
import { expect, type Player, positions, released, test } from "../../../testing/player";
import { streakOf } from "../../storage/training";

/** The text of the card that has a name, if there is one. */
const card = (player: Player, name: string) =>
  player.texts(".shortcut").find((text) => text.includes(name));

async function solveByHints(player: Player) {
  const solved = () => player.find("button", "Next puzzle");
  while (!solved()) {
    await player.press("Hint");
    const ringed = [".hinted[data-stone]", ".hinted:not([data-stone])"];
    await player.tap(...ringed.map((it) => player.points(it)).filter(Boolean));
    await player.until(() => expect(solved() || !player.isDisabled("Hint")).toBeTruthy());
  }
}

test("the bare address opens a game in progress, but not a finished one", async ({ player }) => {
  await player.open({ start: positions.winning });
  await player.play("g4-g7xa1");
  await player.reload();
  expect(player.find("button", "Rematch")).not.toBeNull();

  await player.goto();
  expect(card(player, "Your last game")).toContain("White wins");
  await player.press("Your last game", "Rematch");
  await player.goto();
  expect(player.find("button", "Restart")).not.toBeNull();
});

test("the game in progress is not offered once it is deleted", async ({ player }) => {
  await player.open({ moves: "d6 f4" });
  await player.wait(100);
  await player.menu("Home");
  await player.press("Progress", "Delete: 2 players: Unfinished", "Home");
  expect(card(player, "Back to your game")).toBeUndefined();
  await player.goto();
  await player.press("Progress", "Bring back: 2 players: Unfinished", "Home");
  expect(card(player, "Back to your game")).toContain("2 moves");
});

test("a friend's move waits on the start screen", async ({ player }) => {
  await player.goto(released("link-game.txt"));
  expect(player.find("button", "Saved")).not.toBeNull();
  await player.goto("#start");
  await player.press("Your move");
  await player.tap("b4", "c4");
  expect(player.find("button", "Send it back")).not.toBeNull();
});

test("today's puzzle counts for the day on which it was opened, and a missed day ends a streak", async ({
  player,
  device,
}) => {
  const visitOn = (day: number, time = "12:00") => {
    vi.setSystemTime(new Date(`2030-01-0${day}T${time}`));
    return player.goto("#puzzle=today");
  };
  const streak = () => streakOf(player.app.training.data).length;
  serveFewPuzzles(device, 5);
  await visitOn(1, "23:59");
  await player.wait(120_000);
  await player.reload();
  await solveByHints(player);
  expect(JSON.parse(device.stored("training")).days).toEqual(["2030-01-01"]);
  expect(streak()).toBe(1);

  await visitOn(2);
  await solveByHints(player);
  expect(streak()).toBe(2);
  await visitOn(3);
  expect(streak()).toBe(2);
  await visitOn(4);
  expect(streak()).toBe(0);
});
