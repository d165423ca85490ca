import { readFileSync } from "node:fs";
import { expect, Player, phone, test } from "./player";
import { typeInto } from "./typing";

const tree = (page) => page.locator(".tree p");
const movesOf = (record) => record.split("\n\n")[1].trim().replaceAll("\n", " ");

test("the start screen leads to the board, whose draws are ranked by their traps", async ({
  player,
  page,
}) => {
  await page.goto("./");
  await player.press("Analysis board");
  await player.ready();
  await player.play("d6 f4 b4 d2");
  await expect(page.locator(".options-list button").first()).toContainText(
    "Draw 15 of 19 replies lose",
  );
  await expect(page.locator(".board .dial")).toHaveCount(5);
  await page.getByLabel("Tints").uncheck();
  await page.reload();
  await expect(page.locator(".options-list button")).toHaveCount(20);
  await expect(page.locator(".board .tints > g, .hint-ring")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a study keeps variations, notes and marks, in the library and in its link", async ({
    player,
    page,
    browser,
  }) => {
    const note = "<b>Four</b> ways (at least)";
    await page.goto("./#analysis");
    await player.ready();
    await player.play("d6 f4 d2");
    await player.choose("Study");
    await player.press("1. d6");
    await player.tap("b4", "a1");
    await expect(tree(page)).toHaveText(["1. d6 1...f4", "1...b4 2. a1", "2. d2"]);
    await expect(player.button("Saved")).toBeDisabled();
    await player.press("Doubtful move");
    await player.press("1. d6");
    await page.getByLabel("Write a note").pressSequentially(note);
    await typeInto(page.getByLabel("Title"), "Endgame");

    await player.press("1...b4");
    await player.doubleTap(player.button("Delete"));
    await expect(tree(page)).toHaveCount(1);
    await player.press("Bring back");
    await player.press("Move up");
    const shown = [`1. d6 ${note} 1...b4`, "1...f4 2. d2", "2. a1?!"];
    await expect(tree(page)).toHaveText(shown);

    await player.press("Share");
    expect(movesOf(await player.shared("Record"))).toBe(
      `1. d6 {${note}} 1... b4 (1... f4 2. d2) 2. a1?! *`,
    );
    const friend = await browser.newPage();
    await friend.goto(await player.shared("Study link"));
    await expect(tree(friend)).toHaveText(shown);
    await friend.close();

    await page.goto("./#games");
    await expect(page.locator("[data-game]")).toHaveCount(1);
    await player.chooseRow("Study: Endgame");
    await expect(tree(page)).toHaveText(shown);
  });
});

test("an imported record keeps what it says, through an edit, an export and an import", async ({
  player,
  page,
  browser,
}) => {
  const record = "1. d6! $14 {Best.} 1... f4 ({Or} 1... b4?! 2. d2 (2. f4)) 2. d2 1-0";
  await page.goto("./#open");
  await typeInto(page.getByRole("textbox"), `[White "Player"] ${record}`);
  await player.press("Open");
  await player.press("Analyse");
  await player.press("2. f4");
  await player.tap("a7");
  await expect(player.button("Saved")).toBeDisabled();
  await page.goto("./#games");
  const saved = page.waitForEvent("download");
  await player.press("Export all");
  const file = await (await saved).path();
  expect(movesOf(readFileSync(file, "utf8"))).toBe(record.replace("2. f4", "2. f4 a7"));

  const other = new Player(await browser.newPage({ baseURL: page.url().split("#")[0] }));
  await other.page.goto("./#games");
  for (const said of ["One game was added", "no game that is not"]) {
    await other.page.locator("input[type=file]").setInputFiles(file);
    await expect(other.status).toContainText(said);
  }
  await other.chooseRow("Study: Player");
  await expect(tree(other.page).filter({ hasText: "2. f4 2...a7" })).toBeVisible();
  await other.page.close();
});

test("a study that is changed in two tabs is kept as both", async ({ player, page, context }) => {
  await page.goto("./#analysis");
  await player.ready();
  await player.tap("d6");
  await player.choose("Study");
  await player.press("Good move");
  await expect.poll(() => player.library()).toHaveLength(1);
  const second = new Player(await context.newPage());
  await second.page.goto(page.url());
  await second.ready();
  await second.tap("f4");
  await expect.poll(async () => (await player.library())[0].moves).toBe(2);
  await player.tap("b4");
  await expect
    .poll(async () => (await player.library()).map(({ text }) => movesOf(text)))
    .toEqual(["1. d6! b4 *", "1. d6! f4 *"]);
});

/** Opens the Study tab on 1. d6 f4 (1... b4), of which nothing is written or saved by hand. */
async function tryTwoLines(player: Player) {
  await player.page.goto("./#analysis");
  await player.ready();
  await player.play("d6 f4");
  await player.choose("Study");
  await player.press("Previous move");
  await player.tap("b4");
  await expect(tree(player.page)).toHaveText(twoLines);
}
const twoLines = ["1. d6 1...f4", "1...b4"];

test("no way off the board drops what was tried on it", async ({ player, page }) => {
  const setUp = async () => {
    await player.press("Set up a position");
    await player.press("Clear");
    await typeInto(page.getByLabel("Or paste"), "WW./.../W../...B../.../.../BB. w 0 0 0");
    await player.press("Analyse");
    await player.expectStones("a7 c5 d7", "a1 d1 e4");
  };
  await tryTwoLines(player);
  await setUp();
  await player.play("c5-g1 e4-e3");

  // A bare line is not saved, but Back leads to it: from a set-up, and from a rule that cuts it short.
  await setUp();
  await player.press("Back");
  await player.expectStones("a7 d7 g1", "a1 d1 e3");
  await page.getByLabel("Flying").click();
  await expect(page.getByLabel("Flying")).not.toBeChecked();
  await player.press("Back");
  await player.press("Previous move");
  await player.expectStones("a7 d7 g1", "a1 d1 e4");

  await player.press("Back");
  await expect(tree(page)).toHaveText(twoLines);
  await player.press("Back");
  await player.press("My games");
  await expect(page.locator("[data-game]")).toHaveCount(1);
  await player.chooseRow("Study");
  await expect(tree(page)).toHaveText(twoLines);
});

test("a note is shown and kept as it was typed", async ({ player, page }) => {
  const note = "Bad {so far}:\na gap\n\nat d2";
  const [field, shown] = [page.getByLabel("Write a note"), page.locator(".tree i")];
  await tryTwoLines(player);
  // The first letter ends the offer to bring the move back, and must not take the field with it.
  await player.press("Delete");
  await typeInto(field, note);
  await expect(field).toHaveValue(note);
  await page.reload();
  await expect(field).toHaveValue(note);
  // biome-ignore lint/performance/useDomNodeTextContent: only this has the lines as they are drawn
  expect((await shown.evaluate((it) => it.innerText)).trim()).toBe(note);

  const pasted = "A long note. ".repeat(300);
  await field.fill(pasted);
  await expect(shown).toContainText(pasted);
});

test("a study's record comes back as a study, by Open a game and by Import", async ({
  player,
  page,
  browser,
}) => {
  await page.goto("./#analysis");
  await player.ready();
  await player.tap("d6");
  await player.choose("Study");
  await typeInto(page.getByLabel("Title"), "A beginning");
  await player.press("Share");
  const [link, record] = [await player.shared("Study link"), await player.shared("Record")];

  const other = new Player(await browser.newPage());
  await other.page.goto("./#games");
  const file = { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(record) };
  for (const said of ["One game was added", "no game that is not"]) {
    await other.page.locator("input[type=file]").setInputFiles(file);
    await expect(other.status).toContainText(said);
  }
  await expect(other.row("Study: A beginning")).toBeVisible();
  await other.press("Open a game");
  for (const pasted of [record, link]) {
    await other.page.getByLabel("Paste a game").fill(pasted);
    await other.press("Open");
    await expect(other.page.getByLabel("Title")).toHaveValue("A beginning");
    await expect(other.button("Saved")).toBeDisabled();
    await other.press("Back");
  }
  await other.page.close();
});
