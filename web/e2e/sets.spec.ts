// The three sets, the turned board, and the desktop's column of moves.
import { expect, phone, positions, test } from "./player";

test.describe(() => {
  test.use(phone);

  test("each set looks its own, is played on, and is remembered", async ({ player, page }) => {
    const looks = new Set();
    await player.open({ moves: "d6 f4" });
    for (const [name, set] of Object.entries({ Wood: "wood", Stone: "stone", Contrast: "plain" })) {
      await player.press("Menu");
      await player.choose(name);
      await page.reload();
      await player.ready();
      await expect(page.locator("html")).toHaveAttribute("data-set", set);
      await player.atRest();
      looks.add((await page.locator(".board").screenshot()).toString("base64"));
      await player.tap("b4");
      await player.expectStones("b4 d6", "f4");
      await player.press("Undo");
    }
    expect(looks.size).toBe(3);
  });

  test("a turned board takes taps, drags and arrows as they are seen", async ({ player, page }) => {
    await player.open({ start: positions.sliding });
    const corner = await player.spot("a7");
    await player.menu("Turn the board");
    await expect.poll(() => player.spot("g1")).toEqual(corner);
    await player.play("d6-b6");
    await player.drag("b2", "b4");
    await player.expectStones("a7 b6 d7 g4", "a1 b4 d1 e5 g1");
    await player.point("g1").focus();
    await page.keyboard.press("ArrowRight");
    await expect(player.point("d1")).toBeFocused();
    await page.reload();
    expect(await player.spot("g1")).toEqual(corner);
  });
});

test("a desktop lists the moves beside the board, and each leads to its position", async ({
  player,
  page,
}) => {
  await player.open({ moves: "d6 f4" });
  await player.tap("b4");
  const column = page.locator(".move-column");
  await expect(column.getByRole("listitem")).toHaveText(["1.d6f4", "2.b4"]);
  await column.getByRole("button", { name: "f4" }).click();
  await player.expectStones("d6", "f4");
  await page.goBack();
  await player.expectStones("b4 d6", "f4");
  await player.resize(phone.viewport);
  await expect(column).toHaveCount(0);
});
