import AxeBuilder from "@axe-core/playwright";
import { expect, phone, type Table, test } from "./table";

/** With three stones each the first mill wins: c5-g7 for White, e4-g1 for Black. */
const race = "WW./.../W../...B../.../.../BB. w 0 0 0";

async function paste(table: Table, text: string) {
  await table.press("Set up a position");
  await table.page.getByRole("textbox", { name: "paste" }).fill(text);
  await table.press("Analyse");
}

test.beforeEach(async ({ table, page }) => {
  // Master's data holds these small endgames. Without it they are estimated.
  await page.route("**/master.bin", (route) => route.fulfill({ status: 404 }));
  await table.open({ moves: "d6 f4" });
  await table.menu("Analysis board");
  await table.button("Set up a position").waitFor();
});

test("every move's verdict is on the board, and both sides move", async ({ table, page }) => {
  await table.expectStones("d6", "f4");
  await paste(table, race);
  await expect(page.locator(".source")).toHaveText("Estimated");
  await expect(table.point("c5")).toHaveAccessibleName(/Win$/);
  await table.tap("c5");
  await expect(table.point("g7")).toHaveAccessibleName(/Win$/);
  await expect(table.point("c4")).toHaveAccessibleName(/Loss$/);
  await expect(page.locator(".verdicts > g")).toHaveCount(18);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await table.tap("c4");
  await expect(table.status).toContainText("Black should win.");
  await table.drag("e4", "g1");
  await expect(table.point("a7")).toHaveAccessibleName(/can be taken.*Win$/);
  await table.tap("a1");
  await expect(table.status).toContainText("Take one of your opponent's");
  await table.press("e4-g1xd7 Win");
  await expect(table.status).toContainText("Black wins!");
  await table.press("Previous move");
  await table.expectStones("a7 c4 d7", "a1 d1 e4");

  await table.press("Back");
  await table.expectStones("d6", "f4");
});

test("a pasted game is read, and a bad one is refused with its reason", async ({ table, page }) => {
  await paste(table, "1. d6 d6");
  await expect(table.status).toContainText("illegal move 1...d6: that point is occupied");
  await page.getByRole("textbox", { name: "paste" }).fill("1. A5 E1 2. C5");
  await table.press("Analyse");
  await table.expectStones("a5 c5", "e1");
  await expect(page.locator(".source")).toHaveText("Exact");
  await expect(page.locator(".verdicts > g")).toHaveCount(13);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a position is set up by hand and played on against a level", async ({ table, page }) => {
    await table.press("Set up a position");
    await table.press("Clear");
    await table.tap("a7", "d7", "b4", "b4", "b4");
    await table.press("Analyse");
    await expect(table.status).toContainText("both sides have fewer than three stones");
    await table.tap("c5", "a1", "a1", "d1", "d1", "e4", "e4");
    await table.choose("Black to move");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await table.press("Analyse");
    await table.expectStones("a7 c5 d7", "a1 d1 e4");

    await page.getByRole("combobox", { name: "Opponent" }).selectOption("Hard");
    await table.press("Play from here");
    await table.expectMover("black");
    await expect(page.locator("[data-chip=white]")).toContainText("Hard");
    await table.play("e4-g4");
    await expect(table.status).toContainText("The computer wins.");
  });
});
