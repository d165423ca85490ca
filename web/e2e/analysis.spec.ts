import AxeBuilder from "@axe-core/playwright";
import { expect, type Player, phone, test } from "./player";
import { typeInto } from "./typing";

/** With three stones each the first mill wins: c5-g7 for White, e4-g1 for Black. */
const race = "WW./.../W../...B../.../.../BB. w 0 0 0";

async function paste(player: Player, text: string) {
  await player.press("Set up a position");
  await typeInto(player.page.getByRole("textbox", { name: "paste" }), text);
  await player.press("Analyse");
}

test.beforeEach(async ({ player, page }) => {
  // Master's data and the extracts hold these small endgames. Without them they are estimated.
  await page.route(/master\.bin|extracts/, (route) => route.fulfill({ status: 404 }));
  await player.open({ moves: "d6 f4" });
  await player.menu("Analysis board");
  await player.button("Set up a position").waitFor();
});

test("every move's verdict is on the board, and both sides move", async ({ player, page }) => {
  await player.expectStones("d6", "f4");
  await paste(player, race);
  await expect(page.locator(".source")).toHaveText("Estimated");
  await expect(player.point("c5")).toHaveAccessibleName(/Likely win$/);
  await player.tap("c5");
  await expect(player.point("g7")).toHaveAccessibleName(/Likely win$/);
  await expect(player.point("c4")).toHaveAccessibleName(/Likely loss$/);
  await expect(page.locator(".board .tints > g")).toHaveCount(18);
  await player.atRest();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await player.tap("c4");
  await expect(player.status).toContainText("Black should win.");
  await player.drag("e4", "g1");
  await expect(player.point("a7")).toHaveAccessibleName(/can be taken.*Likely win$/);
  await player.tap("a1");
  await expect(player.status).toContainText("Take one of your opponent's");
  await player.press("e4-g1xd7 Likely win");
  await expect(player.status).toContainText("Black wins!");
  await player.press("Previous move");
  await player.expectStones("a7 c4 d7", "a1 d1 e4");

  await player.press("Back");
  await player.expectMover("white");
  await player.expectStones("d6", "f4");
});

test("a pasted game is read, and a bad one is refused with its reason", async ({
  player,
  page,
}) => {
  await paste(player, "1. d6 d6");
  await expect(player.status).toContainText("illegal move 1...d6: that point is occupied");
  await typeInto(page.getByRole("textbox", { name: "paste" }), "1. A5 E1 2. C5");
  await player.press("Analyse");
  await player.expectStones("a5 c5", "e1");
  await expect(page.locator(".source")).toHaveText("Exact");
  await expect(page.locator(".board .tints > g")).toHaveCount(13);
});

test("set-up says what it has left out of a text", async ({ player, page }) => {
  await paste(player, "1. d6 (1. b9) f4 (1... b4) *\n1. a1 *");
  await player.expectStones("d6", "f4");
  await expect(page.getByRole("alert")).toHaveText(
    /2 games, and this is the first. "\(1. b9\)" is taken for a remark/,
  );
  await expect(page.locator(".tree .variation")).toHaveText("1...b4");
});

test("flying is shown, and can be switched", async ({ player, page }) => {
  const flying = page.getByLabel("Flying");
  await paste(player, race);
  await expect(flying).toBeChecked();
  await player.play("c5-g1");
  await flying.uncheck();
  await expect(player.status).toContainText("Black: slide a stone");
  await page.reload();
  await expect(flying).not.toBeChecked();
  await player.expectStones("a7 d7 g1", "a1 d1 e4");
  await flying.check();
  await expect(player.status).toContainText("may fly");
});

test("set-up shows pasted text on its board, keeps it, and offers only the board's stones", async ({
  player,
  page,
}) => {
  const field = page.getByRole("textbox", { name: "paste" });
  await player.press("Set up a position");
  await typeInto(field, race);
  await player.expectStones("a7 c5 d7", "a1 d1 e4");
  await player.choose("Black to move");
  await player.tap("b4");
  await expect(field).toHaveValue(race);
  await player.press("Analyse");
  await expect(player.status).toContainText("Black has three stones");
  await player.expectStones("a7 b4 c5 d7", "a1 d1 e4");

  await player.press("Set up a position");
  await page.getByRole("combobox", { name: "Board" }).selectOption("Six men's");
  await expect(page.getByRole("option").last()).toHaveText("6 in hand");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a position is set up by hand and played on against a level", async ({ player, page }) => {
    await player.press("Set up a position");
    await player.press("Clear");
    await player.tap("a7", "d7", "b4", "b4", "b4");
    await player.press("Analyse");
    await expect(player.status).toContainText("both sides have fewer than three stones");
    await player.tap("c5", "a1", "a1", "d1", "d1", "e4", "e4");
    await player.choose("Black to move");
    await player.atRest();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await player.press("Analyse");
    await player.expectStones("a7 c5 d7", "a1 d1 e4");

    await page.getByRole("combobox", { name: "Opponent" }).selectOption("Hard");
    await player.press("Play from here");
    await player.expectMover("black");
    await expect(page.locator("[data-chip=white]")).toContainText("Hard");
    await player.play("e4-g4");
    await expect(player.status).toContainText("The computer wins.");
  });
});
