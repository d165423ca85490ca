import { expect, released, test } from "./player";

test("the start screen needs no Go, and a failed download can be tried again", async ({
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
});

test("choices are remembered, and shape the game", async ({ player, page }) => {
  await page.goto("./");
  await player.press("Options");
  await player.choose("Medium", "Six men's", "Black");
  await page.getByLabel("Flying").uncheck();
  await page.reload();
  await expect(player.status).toContainText("Black");
  await player.press("Options");
  for (const name of ["Medium", "Six men's", "Black"])
    await expect(player.option(name)).toBeChecked();
  await expect(page.getByLabel("Flying")).not.toBeChecked();
  await player.press("Play");
  await expect(player.status).toContainText("You are Black");
  await expect(page.locator("[data-point]")).toHaveCount(16);
  await expect(page.locator("[data-chip=white]")).toHaveAccessibleName("Medium: white, 6 stones");
  expect(await page.evaluate(() => localStorage.getItem("morris.game"))).toContain(
    "rules six-nofly-50",
  );
});

test("settings of version 1 are read, and bad ones give way to the defaults", async ({
  player,
  page,
}) => {
  // A choice that is missing takes its default: here, the browser's language.
  const fixture = released("settings.json").replace(',"language":"de"', "");
  for (const [stored, ...chosen] of [
    [fixture, "Hard", "Six men's", "Black"],
    [fixture.replace("hard", "<b>"), "Easy", "Six men's"],
    [fixture.replace('"version":1', '"version":2'), "Easy", "Nine men's"],
    [fixture.slice(0, 30), "Easy", "Alternate"],
  ]) {
    await player.store("settings", stored);
    await page.goto("./");
    await player.press("Options");
    for (const name of chosen) await expect(player.option(name)).toBeChecked();
  }
});

test("help opens from the start screen and from a game, which is still there", async ({
  player,
  page,
}) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Help" }).click();
  await expect(page).toHaveURL(/help\.html$/);
  await player.begin("2 players");
  await player.tap("d6");
  await player.press("Menu");
  await page.getByRole("link", { name: "Help" }).click();
  await expect(page).toHaveURL(/help\.html$/);
  await page.goBack();
  await player.expectStones("d6", "");
});

test("the menu leads to the start screen and back, and shows coordinates", async ({
  player,
  page,
}) => {
  await player.open({ moves: "d6" });
  await player.press("Menu");
  await page.getByLabel("Coordinates").check();
  await expect(page.locator(".coordinates text:visible")).toHaveCount(14);
  await player.tap("a1");
  await expect(player.button("New game")).toBeHidden();
  await player.menu("New game");
  await player.press("Back to your game");
  await player.expectStones("d6", "");
});
