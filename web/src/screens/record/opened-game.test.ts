// A game that came from Open a game keeps what an address has no room for.
import { paste } from "../../../testing/my-games";
import { expect, positions, test } from "../../../testing/player";

test("it is saved once, with its names and comments", async ({ player, device }) => {
  await paste(player, '[White "<i>A</i>"][Black "B"] 1. d6 {A crossing.} f4 1-0');
  await player.press("Save");
  expect(player.isDisabled("Saved")).toBe(true);
  await player.click(player.get("button", "Saved"));
  await player.press("Back", "Open");
  expect(player.isDisabled("Saved")).toBe(true);
  expect(device.library()).toHaveLength(1);
  await player.goto("#games");
  await player.chooseRow("<i>A</i> – B: White won");
  expect(player.texts(".remark")).toEqual(["A crossing."]);
});

test("its own draw limit reaches the analysis board, and a game played on from it", async ({
  player,
  device,
}) => {
  device.workers.behaviour = "silent";
  await paste(player, `[DrawLimit "30"][Position "${positions.sliding.replace(/0$/, "29")}"] *`);
  await player.press("Analyse");
  expect(player.status).toContain("House rules: draw limit 30.");
  await player.play("d6-d5");
  expect(player.status).toContain("30 moves were played without a mill.");
  await player.press("Previous move", "Play from here");
  await player.reload();
  await player.play("d6-d5");
  expect(player.status).toContain("30 moves were played without a mill.");
});
