import { vi } from "vitest";
import { paste } from "../../../testing/my-games";
import { expect, test } from "../../../testing/player";

test("a record is downloaded and copied as it is shown, and opens again", async ({
  player,
  device,
}) => {
  const copied = vi.spyOn(navigator.clipboard, "writeText").mockResolvedValue();
  await player.open({ moves: "d6" });
  await player.menu("Share");
  const record = await player.shared("Record");
  expect(record).toContain("1. d6 *");
  await player.press("Download", "Copy");
  expect(await device.downloads[0].content.text()).toBe(record);
  expect([player.status, copied.mock.calls]).toEqual(["Copied.", [[record]]]);
  await paste(player, record);
  expect(player.stones).toEqual(["d6", ""]);
});
