// The parts of a review that depend on its layout.
import { expect, test } from "./player";

test("a review draws the marked mill, and keys and the graph move through it", async ({
  player,
  page,
}) => {
  const graph = page.getByRole("slider");
  await page.goto("./#open");
  await page
    .getByRole("textbox")
    .fill('[Variant "twelve"][Position "..W/..W/.../..WB../.../.../BB. w 0 0 0"] c4-c3 e4-g1xg7');
  await player.press("Open");
  await player.press("Review");
  await expect(page.locator(".contrast.better .outline")).toBeVisible();
  await player.press("Next move");
  await expect(graph).toHaveValue("2");
  await page.keyboard.press("ArrowLeft");
  await expect(graph).toHaveValue("1");
  await graph.click({ position: { x: 2, y: 10 } });
  await expect(player.status).toHaveText("The start");
});
