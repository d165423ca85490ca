import { expect, test } from "../../../testing/player";

test("an embedded puzzle gives a hint, and nothing is stored", async ({ player, device }) => {
  await player.goto("#puzzle=today&embed");
  await player.press("Hint");
  expect(player.one(".hint-ring")).not.toBeNull();
  expect([...device.storage.items.keys()]).toEqual([]);
});
