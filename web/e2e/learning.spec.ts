import { readFileSync } from "node:fs";
import { expect, phone, test } from "./table";

test.use(phone);

const progress = readFileSync("e2e/testdata/progress-1.json", "utf8");
const twoPuzzles = "../internal/puzzle/testdata/version-1.txt";

const row = (page, name) =>
  page.getByRole("listitem").filter({ hasText: name }).getByRole("button");
const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("morris.progress")));

test("a lesson is played on the board, and is ticked off", async ({ table, page }) => {
  await table.store("progress", progress);
  await page.goto("./");
  await table.press("Lessons");
  await expect(page.getByRole("listitem")).toHaveCount(8);
  await expect(row(page, "Three in a row")).toContainText("Done");
  await row(page, "Double threats").tap();

  await table.tap("a1");
  await expect(table.status).toContainText("Not that one");
  await table.expectStones("d6 f4", "c4 d2");
  await table.press("Hint");
  await table.expectPoints(".hinted", "f6");
  await table.tap("f6");
  await table.press("Next");
  await table.expectStones("d6 f4 f6", "b6 c4 d2");
  await table.play("f2xd2");
  await table.press("Next");
  await table.press("Hint");
  await table.tap(await table.points(".hinted"));
  await expect(table.status).toContainText("Lesson done!");
  await expect.poll(async () => (await stored(page)).lessons).toEqual(["mills", "twoThreats"]);
  await table.press("Next lesson");
  await expect(page.getByRole("heading")).toHaveText("The running mill");
});

test("a puzzle answers each right move, and its progress is kept", async ({ table, page }) => {
  await page.route("**/puzzles.txt", (route) => route.fulfill({ path: twoPuzzles }));
  await table.store("progress", progress);
  await page.goto("./");
  await table.press("Puzzles");
  await expect(row(page, "Expert")).toContainText("1 of 1");
  await expect(row(page, "Double threat")).toContainText("0 of 1");
  await row(page, "Double threat").tap();

  await expect(table.status).toContainText("White to move and win.");
  await table.tap("f6");
  await expect(table.status).toContainText("Black answered b6.");
  await table.play("f2xc4");
  await expect(table.status).toContainText("take another stone");
  await table.expectPoints(".takeable", "b6 c4 d2");
  await table.tap("d2");
  await expect(table.status).toContainText("Solved, with some help.");
  await expect.poll(async () => (await stored(page)).helped).toHaveLength(1);

  await table.press("Analyse");
  await expect(page.getByRole("heading")).toHaveText("Analysis board");
  await table.press("Back");
  await expect(table.status).toContainText("Solved");
  await table.press("Back");
  await expect(row(page, "Double threat")).toContainText("1 of 1");
});

test("each day has its own puzzle, with no tables", async ({ table, page }) => {
  await page.route("**/tables/**", (route) => route.abort());
  await page.route("**/puzzles.txt", (route) => route.fulfill({ path: twoPuzzles }));
  await page.route("**/puzzles.txt", (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await table.press("Puzzles");
  await expect(table.status).toContainText("could not be loaded");
  await table.press("Try again");

  const boards = [];
  for (const date of ["2030-01-01T00:01", "2030-01-01T23:59", "2030-01-02T00:01"]) {
    await page.clock.setFixedTime(new Date(date));
    await table.press("Back");
    await table.press("Puzzles");
    await table.press("Solve it");
    await expect(page.getByRole("heading")).toHaveText("Today's puzzle");
    boards.push(await table.points("[data-stone]"));
    await table.press("Back");
  }
  expect(boards[1]).toBe(boards[0]);
  expect(boards[2]).not.toBe(boards[0]);
});

test("the site's own puzzles fill every grade, and can be solved", async ({ table, page }) => {
  await page.route("**/tables/**", (route) => route.abort());
  await page.goto("./");
  await table.press("Puzzles");
  await expect(page.getByRole("list").first().getByRole("listitem")).toHaveCount(5);
  await row(page, "Beginner").tap();

  const [hint, solved] = [table.button("Hint"), table.button("Next puzzle")];
  for (;;) {
    await hint.and(page.locator("[aria-disabled=false]")).or(solved).waitFor();
    if (await solved.isVisible()) break;
    await hint.tap();
    await page.locator(".hint-ring").first().waitFor();
    const ringed = [
      await table.points(".hinted[data-stone]"),
      await table.points(".hinted:not([data-stone])"),
    ];
    await table.tap(...ringed.filter(Boolean));
  }
  await table.press("Next puzzle");
  await expect(table.status).toContainText("to move and");
  await table.press("Back");
  await expect(row(page, "Beginner")).toContainText(/Beginner\s*1 of/);
});
