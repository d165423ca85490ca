import AxeBuilder from "@axe-core/playwright";
import { expect, phone, type Table, test } from "./table";

/** With three stones each the first mill wins. White overlooks c5-g7, and Black flies to g1. */
const missedWin = {
  start: "WW./.../W../...B../.../.../BB. w 0 0 0",
  moves: "c5-c4 e4-g1xa7",
  opponent: "easy",
};

// Master's data holds these small endgames. Without it they are estimated.
test.beforeEach(({ page }) =>
  page.route("**/master.bin", (route) => route.fulfill({ status: 404 })),
);

async function review(table: Table, seat) {
  await table.open(seat);
  await table.press("Review");
  await expect(table.page.getByRole("slider")).toBeAttached();
  await expect(table.page.getByRole("progressbar")).toHaveCount(0);
}

test.describe("on a phone", () => {
  test.use(phone);

  test("one tap shows the losing move, the better one and why", async ({ table, page }) => {
    await review(table, missedWin);
    await expect(table.status).toContainText("1. c5-c4 Blunder. White was winning, and now loses.");
    await expect(table.status).toContainText(/Better: c5-g7x\w+ closes a mill and leaves/);
    await expect(page.locator(".source")).toHaveText("Estimated");
    await table.expectStones("a7 c5 d7", "a1 d1 e4");
    await table.expectPoints(".marked", "a7 d7 g7");
    await expect(table.point("g7")).toHaveAccessibleName(/hint/);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await page.getByRole("button", { name: /It allowed: e4-g1x/ }).tap();
    await table.expectStones("a7 c4 d7", "a1 d1 e4");
    await table.expectPoints(".marked", "a1 d1 g1");
  });

  test("Try again from here plays on from before the mistake", async ({ table }) => {
    await review(table, missedWin);
    await table.press("Try again from here");
    await table.expectMover("white");
    await table.play("c5-g7xe4");
    await expect(table.status).toContainText("You win!");
  });
});

test("buttons, keys, the graph and the key moments move through the game", async ({
  table,
  page,
}) => {
  await review(table, missedWin);
  const graph = page.getByRole("slider");
  await table.press("Next move");
  await expect(table.status).toContainText("1...e4-g1xa7 Black has won.");
  await table.expectStones("c4 d7", "a1 d1 g1");
  await expect(table.button("Next move")).toBeDisabled();
  await page.keyboard.press("ArrowLeft");
  await expect(graph).toHaveValue("1");
  await graph.click({ position: { x: 2, y: 10 } });
  await expect(table.status).toHaveText("The start");
  await page.getByRole("navigation").getByRole("button", { name: "1. c5-c4, Blunder." }).click();
  await expect(graph).toHaveValue("1");

  await table.press("Analyse");
  await expect(table.status).toContainText("White should win.");
  await table.press("Back");
  await expect(graph).toHaveValue("1");
  await table.press("Back");
  await expect(table.status).toContainText("The computer wins.");
});

test("six men's is reviewed exactly", async ({ table, page }) => {
  await review(table, { start: "WW./W../..B./.../BB. w 0 0 0", moves: "b4-b3 d3-e1xa5" });
  await expect(page.locator(".source")).toHaveText("Exact");
  await expect(table.status).toContainText("1. b4-b3 Blunder.");
});

test("a game without a mistake says so", async ({ table, page }) => {
  await review(table, { ...missedWin, moves: "c5-g7xe4" });
  await expect(page.getByText("No move was found that changed the result.")).toBeVisible();
});

test("a hint gives its reason and marks the points", async ({ table }) => {
  await table.open({ start: "W../.W./.../...B../W../.../BB. w 0 0 0" });
  await table.press("Hint");
  await expect(table.status).toContainText(/to g1\. That blocks a mill/);
  await table.open({ start: "WW./.../W../...B../.../.../BB. w 0 0 0" });
  await table.press("Hint");
  await expect(table.status).toContainText(
    "That closes a mill and leaves the other side two stones.",
  );
  await table.expectPoints(".marked", "a7 d7 g7");
});
