import { readFileSync } from "node:fs";
import { expect, test } from "./table";

test("the start screen needs no Go, and a failed download can be tried again", async ({
  table,
  page,
}) => {
  await page.route("**/*.wasm.gz", (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await expect(page).toHaveTitle("Nine Men's Morris");
  await expect(page.getByRole("heading")).toHaveText("Nine Men's Morris");
  await expect(table.option("Easy")).toBeChecked();
  await table.press("Play");
  await expect(table.status).toContainText("could not be loaded");
  await table.press("Try again");
  await expect(table.status).toContainText("You are White");
  await expect(page.locator("[data-point]")).toHaveCount(24);
});

test("choices are remembered, and shape the game", async ({ table, page }) => {
  await page.goto("./");
  await table.choose("Medium", "Six men's", "Black");
  await page.getByLabel("Flying").uncheck();
  await page.reload();
  for (const name of ["Medium", "Six men's", "Black"])
    await expect(table.option(name)).toBeChecked();
  await expect(page.getByLabel("Flying")).not.toBeChecked();
  await table.press("Play");
  await expect(table.status).toContainText("You are Black");
  await expect(page.locator("[data-point]")).toHaveCount(16);
  await expect(page.locator("[data-chip=white]")).toHaveAccessibleName("Medium: white, 6 stones");
  expect(await page.evaluate(() => localStorage.getItem("morris.game"))).toContain("flying false");
});

test("settings of version 1 are read, and bad ones give way to the defaults", async ({
  table,
  page,
}) => {
  const fixture = readFileSync(new URL("testdata/settings-1.json", import.meta.url), "utf8");
  for (const [stored, ...chosen] of [
    [fixture, "Hard", "Six men's", "Black"],
    [fixture.replace("hard", "<b>"), "Easy", "Six men's"],
    [fixture.replace('"version":1', '"version":2'), "Easy", "Nine men's"],
    [fixture.slice(0, 30), "Easy", "Alternate"],
  ]) {
    await table.store("settings", stored);
    await page.goto("./");
    for (const name of chosen) await expect(table.option(name)).toBeChecked();
  }
});

test("help opens from the start screen and from a game, which is still there", async ({
  table,
  page,
}) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Help" }).click();
  await expect(page).toHaveURL(/help\.html$/);
  await table.begin("2 players");
  await table.tap("d6");
  await table.press("Menu");
  await page.getByRole("link", { name: "Help" }).click();
  await expect(page).toHaveURL(/help\.html$/);
  await page.goBack();
  await table.expectStones("d6", "");
});

test("the menu leads to the start screen and back, and shows coordinates", async ({
  table,
  page,
}) => {
  await table.open({ moves: "d6" });
  await table.press("Menu");
  await page.getByLabel("Coordinates").check();
  await expect(page.locator(".coordinates text:visible")).toHaveCount(14);
  await table.tap("a1");
  await expect(table.button("New game")).toBeHidden();
  await table.menu("New game");
  await table.press("Back to your game");
  await table.expectStones("d6", "");
});

test("the browser's Back leads home from a side screen, and only then away", async ({
  table,
  page,
}) => {
  await page.goto("help.html");
  await table.open({ moves: "d6" });
  await table.menu("Puzzles");
  await table.press("Solve it");
  await page.goBack();
  await table.expectMover("black");
  await table.menu("My games");
  await table.press("Back");
  await expect.poll(() => page.evaluate(() => history.state)).toBe(null);
  await page.goBack();
  await expect(page).toHaveURL(/help.html$/);
});
