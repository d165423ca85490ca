import { expect, phone, test } from "./player";

test.use(phone);

const twoPuzzles = "../internal/coach/puzzle/testdata/version-1.txt";
/** One lesson is done, and the harder of those two puzzles. */
const progress = '{"version":1,"lessons":["mills"],"solved":["34054wd0"],"helped":[]}';

const row = (page, name) =>
  page.getByRole("listitem").filter({ hasText: name }).getByRole("button");
const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("morris.progress")));

test("a lesson is played on the board, and is ticked off", async ({ player, page }) => {
  await player.store("progress", progress);
  await page.goto("./");
  await player.press("Lessons");
  await expect(page.locator("ol").getByRole("listitem")).toHaveCount(8);
  await expect(row(page, "Three in a row")).toContainText("Done");
  await row(page, "Double threats").tap();

  await player.tap("a1");
  await expect(player.status).toContainText("Not that one");
  await player.expectStones("d6 f4", "c4 d2");
  await player.press("Hint");
  await player.expectPoints(".hinted", "f6");
  await player.tap("f6");
  await player.press("Next");
  await player.expectStones("d6 f4 f6", "b6 c4 d2");
  await player.play("f2xd2");
  await player.press("Next");
  await player.press("Hint");
  await expect(page.locator(".hinted")).toHaveCount(1);
  await player.tap(await player.points(".hinted"));
  await expect(player.status).toContainText("Lesson done!");
  await expect.poll(async () => (await stored(page)).lessons).toEqual(["mills", "twoThreats"]);
  await player.press("Next lesson");
  await expect(page.getByRole("heading")).toHaveText("The running mill");
});

test("a puzzle answers each right move, and its progress is kept", async ({ player, page }) => {
  await page.route("**/puzzles.txt", (route) => route.fulfill({ path: twoPuzzles }));
  await player.store("progress", progress);
  await page.goto("./");
  await player.press("Puzzles");
  await expect(row(page, "Expert")).toContainText("1 of 1");
  await expect(row(page, "Double threat")).toContainText("0 of 1");
  await row(page, "Double threat").tap();

  await expect(player.status).toContainText("White to move and win.");
  await player.tap("f6");
  await expect(player.status).toContainText("Black has answered.");
  await player.play("f2xc4");
  await player.press("Try again");
  await player.expectPoints(".takeable", "b6 c4 d2");
  await player.tap("d2");
  await expect(player.status).toContainText("Solved, with some help.");
  await expect.poll(async () => (await stored(page)).helped).toHaveLength(1);

  await player.press("Analyse");
  await player.expectScreen("Analysis board");
  await player.press("Back");
  await expect(player.status).toContainText("Solved");
  await player.press("Back");
  await expect(row(page, "Double threat")).toContainText("1 of 1");
});

test("each day has its own puzzle, with no tables", async ({ player, page }) => {
  await page.route("**/tables/**", (route) => route.abort());
  await page.route("**/puzzles.txt", (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await player.press("Puzzles");
  await expect(player.status).toContainText("could not be loaded");
  await player.press("Try again");
  await expect(player.button("Solve it")).toBeVisible();

  const boards = [];
  for (const date of ["2030-01-01T00:01", "2030-01-01T23:59", "2030-01-02T00:01"]) {
    await page.clock.setFixedTime(new Date(date));
    await player.press("Back");
    await player.press("Puzzles");
    await player.press("Solve it");
    await player.expectScreen("Today's puzzle");
    boards.push(await player.points("[data-stone]"));
    await player.press("Back");
  }
  expect(boards[1]).toBe(boards[0]);
  expect(boards[2]).not.toBe(boards[0]);
});

test("the site's own puzzles fill every grade, and can be solved", async ({ player, page }) => {
  await page.route("**/tables/**", (route) => route.abort());
  await page.goto("./");
  await player.press("Puzzles");
  await expect(page.getByRole("list").nth(1).getByRole("listitem")).toHaveCount(5);
  await row(page, "Beginner").tap();

  await player.followHints();
  await player.press("Next puzzle");
  await expect(player.status).toContainText("to move and");
  await player.press("Back");
  await expect(row(page, "Beginner")).toContainText(/Beginner\s*1 of/);
});

test("a puzzle knows the value of a wrong move that Master misjudges", async ({ player, page }) => {
  await page.goto("./#puzzle=8jsgkgd2");
  await player.ready();
  await player.tap("b2");
  await expect(player.status).toContainText("That lets the win slip.");
  await expect(player.status).toContainText("Watch how Master would answer");
});

test("a wrong move in a puzzle is refuted on the board, and the rating follows", async ({
  player,
  page,
}) => {
  const line = (position, grade, moves) => `fly-50\t${position}\tsave\t${grade}\t${moves}\n`;
  const body = [
    "morris puzzles 1\n",
    line("W../.W./.../...B../W../.../BB. w 0 0 0", 1, "a7-g1"),
    line(".../BB./.../.W..../.../.W./... w 7 7 0", 1, "f6"),
  ].join("");
  await page.route("**/puzzles.txt", (route) => route.fulfill({ body }));
  await page.clock.setFixedTime(new Date(2030, 0, 1)); // The order depends on whose day it is.
  await page.goto("./#puzzles");
  await player.chooseRow("Puzzles for you");
  await expect(page.locator(".caption")).toContainText("Beginner · Your rating: 750");
  await player.play("a7-d7");
  await expect(player.status).toContainText("That loses.");
  await expect(player.status).toContainText("You do not stop the threat to close the marked mill.");
  await player.expectPoints("[data-stone=black]", "a1 d1 g1");
  await player.press("Try again");
  await player.play("a7-g1");
  await page.reload();
  await expect(page.locator(".caption")).toContainText("Your rating: 581");
  await player.press("Next puzzle");
  await player.tap("f6");
  await expect(page.locator(".caption")).toContainText("Your rating: 693");
});
