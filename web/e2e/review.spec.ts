import { readFileSync } from "node:fs";
import { expect, type Player, phone, test } from "./player";
import { typeInto } from "./typing";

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
  await player.openFinished(seat);
  await player.press("Review");
  await expect(player.page.getByRole("slider")).toBeAttached();
  await expect(player.page.getByRole("progressbar")).toHaveCount(0);
}

test.describe("on a phone", () => {
  test.use(phone);

  test("it opens on a summary, and one tap plays each line", async ({ player, page }) => {
    await review(player, missedWin);
    await expect(player.status).toContainText("You lost. You have only two stones left.");
    await expect(player.status).toContainText(
      "Turning point: 1. c5-c4 Blunder, probably. You seemed to be winning, and may now lose.",
    );
    await expect(player.status).toContainText(
      "As Master sees it: You could have closed the marked mill. You lose a stone at once.",
    );
    await player.expectStones("a7 c4 d7", "a1 d1 e4");
    await player.expectPoints("[aria-label*='in the marked mill']", "a7 d7 g7");
    await player.press("Estimated");
    await expect(page.getByRole("alert")).toContainText("Master's judgement, which can be wrong.");

    await player.press("Show why");
    await player.expectPoints("[data-stone=black]", "a1 d1 g1");
    await expect(page.locator("[data-stone=white]")).toHaveCount(2);
    await player.press("Better move");
    await player.expectPoints("[data-stone=white]", "a7 d7 g7");
    await expect(player.status).toContainText("That closes a mill and leaves the other side two");
    await player.press("Previous move");
    await expect(player.point("g7")).toHaveAccessibleName(/hint/);
    await player.press("Back to the game");
    await player.expectStones("a7 c4 d7", "a1 d1 e4");
  });

  test("a mistake comes back as a puzzle, at growing intervals", async ({ player, page }) => {
    const day = (n) => page.clock.setFixedTime(new Date(2030, 0, n, 12));
    const visit = async (text) => {
      await page.goto("./#puzzles");
      await page.reload();
      await expect(player.row("Your mistakes")).toContainText(text);
    };
    const solve = async () => {
      await player.chooseRow("Your mistakes");
      await player.expectStones("a7 c5 d7", "a1 d1 e4");
      await expect(player.status).toContainText("You played the marked move, c5-c4, and Master");
      await player.play("c5-g7xd1");
      await expect(player.status).toContainText("Master rates it among the best moves.");
      await player.press("Next puzzle");
    };
    await day(1);
    await review(player, missedWin);
    await visit("One is waiting");
    await solve();
    await expect(player.row("Your mistakes")).toContainText("Jan 4, 2030");
    await day(4);
    await visit("One is waiting");
    await solve();
    await expect(player.row("Your mistakes")).toContainText("Jan 11, 2030");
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
  await expect(player.status).toContainText(/White (should win|wins)/);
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

test("a mill on a diagonal is marked, and has no other name", async ({ player, page }) => {
  await page.goto("./#open");
  await typeInto(
    page.getByRole("textbox"),
    '[Variant "twelve"][Position "..W/..W/.../..WB../.../.../BB. w 0 0 0"] c4-c3 e4-g1xg7',
  );
  await player.press("Open");
  await player.press("Review");
  await expect(player.status).toContainText("White could have closed the marked mill.");
  await player.expectPoints("[aria-label*='in the marked mill']", "e5 f6 g7");
  await expect(page.locator(".marked-mill")).toBeVisible();
});

test("a flagged move that the tables clear is said to be no mistake", async ({ player, page }) => {
  await player.store("training", readFileSync("testing/testdata/training-2.json", "utf8"));
  await page.goto("./#puzzles");
  await player.chooseRow("Your mistakes");
  await expect(player.status).toContainText("No mistake after all.");
  await player.press("Next puzzle");
  await expect(player.status).toContainText("White to move and win.");
  await player.play("b4-b3");
  await expect(player.status).toContainText("That loses.You do not stop the threat");
  await player.press("Back");
  await expect(player.row("Puzzles for you")).toContainText("Your rating: 1,234");
  await expect(player.row("Your mistakes")).toContainText("The next comes back");
});

test("a game that outlives the draw limit is exact up to it", async ({ player, page }) => {
  await page.goto("./#open");
  await typeInto(
    page.getByRole("textbox"),
    '[Position "W.B/B.W/..B./W../B.W w 0 0 48"] a5-a3 d3-e3 a3-a5 e3-d3',
  );
  await player.press("Open");
  await player.press("Review");
  await page.getByRole("slider").fill("1");
  await expect(page.locator(".source")).toHaveText("Exact");
  await expect(player.status).toContainText("a draw under the usual limit");
  await page.getByRole("slider").fill("4");
  await expect(page.locator(".source")).toHaveText("Estimated");
});

test("a game without a mistake says so, and names its only-moves", async ({ player, page }) => {
  await review(player, { ...missedWin, moves: "c5-g7xe4" });
  await expect(page.getByText("No move was found that changed the result.")).toBeVisible();
  await expect(player.status).toContainText("You found what looks like the only move: 1. c5-g7xe4");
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

test("a hint names the plan behind a quiet move", async ({ player }) => {
  await player.open({ start: ".../B../.../....W./.WB/.../... w 7 7 0", opponent: "easy" });
  await player.press("Hint");
  await expect(player.status).toContainText(/The plan: You get two threats at once/);
});

for (const [language, sentence] of Object.entries({
  de: "Du hättest die markierte Mühle schließen können. Du verlierst sofort einen Stein.",
  hu: "Becsukhattad volna a megjelölt malmot. Rögtön korongot veszítesz.",
})) {
  test.describe(() => {
    test.use({ locale: language });

    test(`a cause is put into words in ${language}`, async ({ player }) => {
      player.language = language;
      await review(player, missedWin);
      await expect(player.status).toContainText(sentence);
    });
  });
}
