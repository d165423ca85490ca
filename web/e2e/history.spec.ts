// The browser's own history and scrolling. These run on a plain static host, under a sub-path.
import { test } from "./host";
import { expect, Player, phone, released } from "./player";

test.use(phone);

const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

test("Back, Forward, a reload and a new tab show the right screen, down to leaving the site", async ({
  player,
  page,
  context,
}) => {
  await page.goto("help.html");
  await page.goto("./#open");
  await page.getByRole("textbox").fill("1. d6 {A crossing.} f4 2. d2 *");
  await player.press("Open");
  await player.press("1...f4");
  await page.reload();
  await player.expectStones("d6", "f4");
  await expect(page.getByText("A crossing.")).toBeVisible();

  const other = new Player(await context.newPage());
  await other.page.goto(page.url());
  await other.expectStones("d6", "f4");
  await other.page.close();

  await page.goBack();
  await expect(page.getByRole("textbox")).toHaveValue(/A crossing/);
  await page.goForward();
  await player.expectStones("d6", "f4");
  for (const screen of ["Open a game", "Progress"]) {
    await player.press("Back");
    await player.expectScreen(screen);
  }
  await page.goBack();
  await expect(player.button("Play")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/help.html$/);
});

test("a double tap on the arrow goes back one screen", async ({ player, page }) => {
  await page.goto("help.html");
  await page.goto("./#lesson=mills");
  await player.ready();
  await player.button("Back").evaluate((arrow) => [arrow.click(), arrow.click()]);
  await player.expectScreen("Learn");
  await page.goBack();
  await expect(player.button("Play")).toBeVisible();
});

test("a list keeps its place, though parts of its screen arrive late", async ({ player, page }) => {
  const { games } = JSON.parse(released("games.json"));
  const many = Array.from({ length: 60 }, (_, i) => ({ ...games[i % 6], ended: 1.8e12 - i }));
  await player.store("games", JSON.stringify({ version: 1, games: many }));
  await page.goto("./#games");
  // The results and the note about storage come late, and move the rows beneath them.
  const whole = () => Promise.all(["table", "note"].map((role) => page.getByRole(role).waitFor()));
  await whole();
  await player.press("Show more");
  const row = page.getByRole("listitem").nth(53).getByRole("button").first();
  await row.scrollIntoViewIfNeeded();
  expect(await scrolled(page)).toBeGreaterThan(3000);
  const height = async () => Math.round((await row.boundingBox()).y);
  const place = await height();
  await row.tap();
  await player.button("Share").waitFor();
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await whole();
    await expect.poll(height).toBe(place);
  }
  await page.goBack();
  await player.press("Progress");
  await expect(page.getByRole("listitem")).toHaveCount(50);
  expect(await scrolled(page)).toBe(0);

  // After a reload, the puzzles are not there until the coach has arrived.
  await page.goto("./#puzzle=sets");
  await player.row("Sheets to print").waitFor();
  const last = page.getByRole("listitem").last().getByRole("button");
  await last.scrollIntoViewIfNeeded();
  const distance = await scrolled(page);
  expect(distance).toBeGreaterThan(300);
  await last.tap();
  await player.press("Skip");
  await page.reload();
  await player.press("Back");
  await player.row("Sheets to print").waitFor();
  await expect.poll(() => scrolled(page)).toBe(distance);
});
