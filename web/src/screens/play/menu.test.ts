// The menu of the game in progress.
import { expect, positions, test } from "../../../testing/player";

test("Redo, the move list and Resign are in the menu", async ({ player, device }) => {
  await player.open({ opponent: "easy", moves: "d6 f4 d2 b4" });
  await player.press("Undo");
  await player.menu("Redo");
  expect(player.stones).toEqual(["d2 d6", "b4 f4"]);

  await player.menu("Move list");
  await player.press("1...f4");
  expect(player.stones).toEqual(["d6", "f4"]);
  await player.press("Back");
  expect(player.stones).toEqual(["d2 d6", "b4 f4"]);

  await player.menu("Resign");
  await player.press("Resign");
  expect(player.status).toContain("You resigned.");
  await player.until(() => expect(device.library()).toMatchObject([{ outcome: "black" }]));
  await player.menu("Undo");
  expect(player.status).toContain("Your turn");
});

test("the computer declines a draw while it has chances, and accepts one when it is losing", async ({
  player,
  device,
}) => {
  device.site.cutOffMastersData();
  await player.open({ opponent: "easy", moves: "d6 f4" });
  await player.menu("Offer a draw");
  expect(player.status).toContain("The computer declines the draw.");
  await player.open({ opponent: "easy", start: positions.winning });
  await player.menu("Offer a draw");
  expect(player.status).toContain("Both sides agreed to it.");
});

test("Home leaves the game as it is", async ({ player }) => {
  await player.open({ moves: "d6" });
  await player.menu("Home");
  await player.press("Back to your game");
  expect(player.stones).toEqual(["d6", ""]);
});

test("an ending has at most three actions", async ({ player }) => {
  await player.open({ opponent: "hard", moves: "d6 f4" });
  await player.menu("Resign");
  await player.press("Resign");
  const actions = player.texts("button:not([data-point], .menu-button, .move-column *, .typed *)");
  expect(actions).toContain("Rematch");
  expect(actions.length).toBeLessThanOrEqual(3);
});

test("Turn the board puts each point in the place of its opposite", async ({ player }) => {
  const placeOf = (point: string) => player.one(`[data-point=${point}]`).getAttribute("style");
  await player.open({});
  const before = ["a7", "d6", "c4"].map(placeOf);
  await player.menu("Turn the board");
  expect(["g1", "d2", "e4"].map(placeOf)).toEqual(before);
  await player.menu("Turn the board");
  expect(["a7", "d6", "c4"].map(placeOf)).toEqual(before);
});
