import { expect, test } from "./player";

test("the start screen needs no Go, a failed download can be tried again, and help leaves the game", async ({
  player,
  page,
}) => {
  await page.route("**/*.wasm.gz", (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await expect(page).toHaveTitle("Nine Men's Morris");
  await expect(page.getByRole("heading")).toHaveText("Nine Men's Morris");
  await expect(player.option("Easy")).toBeChecked();
  await player.press("Play");
  await expect(player.status).toContainText("could not be loaded");
  await player.press("Try again");
  await player.ready();
  await expect(player.status).toContainText("You are White");
  await expect(page.locator("[data-point]")).toHaveCount(24);

  await player.tap("d6");
  await player.press("Menu");
  await page.getByRole("link", { name: "Help" }).click();
  await expect(page).toHaveURL(/help\.html$/);
  await page.goBack();
  await player.expectPoints("[data-stone=white]", "d6");
});
