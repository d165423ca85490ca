import { expect, test } from "../../../testing/player";

test("a lesson goes on without the stone that the player took", async ({ player }) => {
  await player.goto("#lesson=runningMill");
  await player.play("f4-f6");
  await player.press("Next");
  expect(player.stones[1]).toBe("a1 b4 c3 e4 f2 g1");
  await player.play("d7-d6xc3");
  await player.press("Next");
  expect(player.stones[1]).toBe("a1 b4 e3 f2 g1");
  await player.reload();
  expect(player.stones[1]).toBe("a1 b4 e3 f2 g1");
});
