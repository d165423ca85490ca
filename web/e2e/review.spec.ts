import AxeBuilder from "@axe-core/playwright";
import { expect, type Player, phone, test } from "./player";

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

async function review(player: Player, seat) {
  await player.open(seat);
  await player.press("Review");
  await expect(player.page.getByRole("slider")).toBeAttached();
  await expect(player.page.getByRole("progressbar")).toHaveCount(0);
}

test.describe("on a phone", () => {
  test.use(phone);

  test("one tap shows the losing move, the better one and why", async ({ player, page }) => {
    await review(player, missedWin);
    await expect(player.status).toContainText(
      "1. c5-c4 Blunder, probably. White seemed to be winning, and may now lose.",
    );
    await expect(player.status).toContainText(/Looks better: c5-g7x\w+ closes a mill and leaves/);
    await expect(page.locator(".source")).toHaveText("Estimated");
    await player.expectStones("a7 c5 d7", "a1 d1 e4");
    await player.expectPoints(".marked", "a7 d7 g7");
    await expect(player.point("g7")).toHaveAccessibleName(/hint/);
    await player.atRest();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await player.press("Estimated");
    await expect(page.getByRole("alert")).toContainText("Master's judgement, which can be wrong.");
    await page.getByRole("button", { name: /It allowed: e4-g1x/ }).tap();
    await player.expectStones("a7 c4 d7", "a1 d1 e4");
    await player.expectPoints(".marked", "a1 d1 g1");
  });

  test("Try again from here plays on from before the mistake", async ({ player }) => {
    await review(player, missedWin);
    await player.press("Try again from here");
    await player.expectMover("white");
    await player.play("c5-g7xe4");
    await expect(player.status).toContainText("You win!");
  });
});

test("buttons, keys, the graph and the key moments move through the game", async ({
  player,
  page,
}) => {
  await review(player, missedWin);
  const graph = page.getByRole("slider");
  await player.press("Next move");
  await expect(player.status).toContainText("1...e4-g1xa7 Black has won.");
  await player.expectStones("c4 d7", "a1 d1 g1");
  await expect(player.button("Next move")).toBeDisabled();
  await page.keyboard.press("ArrowLeft");
  await expect(graph).toHaveValue("1");
  await graph.click({ position: { x: 2, y: 10 } });
  await expect(player.status).toHaveText("The start");
  await page
    .getByRole("navigation")
    .getByRole("button", { name: "1. c5-c4, Blunder, probably." })
    .click();
  await expect(graph).toHaveValue("1");

  await player.press("Analyse");
  await expect(player.status).toContainText("White should win.");
  await player.press("Back");
  await expect(graph).toHaveValue("1");
  await player.press("Back");
  await expect(player.status).toContainText("The computer wins.");
});

test("six men's is reviewed exactly", async ({ player, page }) => {
  await review(player, { start: "WW./W../..B./.../BB. w 0 0 0", moves: "b4-b3 d3-e1xa5" });
  await expect(page.locator(".source")).toHaveText("Exact");
  await expect(player.status).toContainText("1. b4-b3 Blunder.");
});

test("a game that outlives the draw limit is exact up to it", async ({ player, page }) => {
  await page.goto("./#open");
  await page
    .getByRole("textbox")
    .fill('[Position "W.B/B.W/..B./W../B.W w 0 0 48"] a5-a3 d3-e3 a3-a5 e3-d3');
  await player.press("Open");
  await player.press("Review");
  await page.getByRole("slider").fill("1");
  await expect(page.locator(".source")).toHaveText("Exact");
  await expect(player.status).toContainText("a draw under the usual limit");
  await page.getByRole("slider").fill("4");
  await expect(page.locator(".source")).toHaveText("Estimated");
});

test("a game without a mistake says so", async ({ player, page }) => {
  await review(player, { ...missedWin, moves: "c5-g7xe4" });
  await expect(page.getByText("No move was found that changed the result.")).toBeVisible();
});

test("a hint gives its reason and marks the points", async ({ player }) => {
  await player.open({ start: "W../.W./.../...B../W../.../BB. w 0 0 0" });
  await player.press("Hint");
  await expect(player.status).toContainText(/to g1\. That blocks a mill/);
  await player.open({ start: "WW./.../W../...B../.../.../BB. w 0 0 0" });
  await player.press("Hint");
  await expect(player.status).toContainText(
    "That closes a mill and leaves the other side two stones.",
  );
  await player.expectPoints(".marked", "a7 d7 g7");
});
