// The ways to end a game from the menu.
import { expect, positions, test } from "./player";

const outcomes = (player) => async () => (await player.library()).map((game) => game.outcome);

test("Redo, the move list and Resign are in the menu", async ({ player }) => {
  await player.open({ opponent: "easy", moves: "d6 f4 d2 b4" });
  await player.press("Undo");
  await player.menu("Redo");
  await player.expectStones("d2 d6", "b4 f4");

  await player.menu("Move list");
  await player.press("1...f4");
  await player.expectStones("d6", "f4");
  await player.press("Back");
  await player.expectStones("d2 d6", "b4 f4");

  await player.menu("Resign");
  await player.press("Resign");
  await expect(player.status).toContainText("You resigned.");
  await expect.poll(outcomes(player)).toEqual(["black"]);
  await player.press("Undo");
  await expect(player.status).toContainText("Your turn");
});

test("the computer declines a draw while it has chances", async ({ player }) => {
  await player.open({ opponent: "easy", moves: "d6 f4" });
  await player.menu("Offer a draw");
  await expect(player.status).toContainText("The computer declines the draw.");
});

test("the computer accepts a draw when it is losing", async ({ player }) => {
  await player.open({ opponent: "easy", start: positions.winning });
  await player.menu("Offer a draw");
  await expect(player.status).toContainText("Both sides agreed to it.");
});
