import { readFileSync } from "node:fs";
import { expect, positions, save, test } from "./player";

const forms = "../internal/record/testdata/forms";

const saved = (page) => page.evaluate(() => localStorage["morris.game"]);

test("a link is answered and sent back, beside the game in progress", async ({ player, page }) => {
  const mine = { start: positions.sliding, moves: "d6-d5 e5-e4" };
  await player.open(mine);
  await player.menu("Share");
  const sent = await player.shared("Game link");
  const position = await player.shared("Position link");

  await page.goto(sent);
  await player.expectScreen("Shared game");
  await player.tap("g4", "g7");
  await player.press("Undo");
  await player.expectPoints("[data-stone=white]", "a7 d5 d7 g4");
  await player.play("g4-g7xb2");
  await player.press("Send it back");
  const answer = await player.shared("Game link");
  expect(answer).not.toBe(sent);
  await expect(page).toHaveURL(answer);

  await page.reload();
  await player.press("Moves");
  await expect(player.status).toContainText("Your move is made");
  await expect(player.button("2. g4-g7xb2")).toBeVisible();
  await page.goto(position);
  await expect(page.getByText("No moves yet.")).toBeVisible();
  await player.expectStones("a7 d5 d7 g4", "a1 b2 d1 e4 g1");
  await page.goto(answer.split("&")[0].slice(0, -3));
  await expect(player.status).toContainText("the link is damaged or cut short");

  await page.evaluate(() => history.go(-4));
  await player.expectMover("white");
  await expect(page).toHaveURL(/#play$/);
  expect(await saved(page)).toBe(save(mine));
});

for (const api of [true, false]) {
  test(`a record is copied ${api ? "with" : "without"} the clipboard API`, async ({
    player,
    page,
  }) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    if (!api) await page.addInitScript(() => delete Navigator.prototype.clipboard);
    const move = api ? "d6" : "b4";
    await player.open({ moves: move });
    await player.menu("Share");
    const record = await player.shared("Record");
    expect(record).toContain(`1. ${move} *`);
    const [file] = await Promise.all([page.waitForEvent("download"), player.press("Download")]);
    expect(readFileSync(await file.path(), "utf8")).toBe(record);
    await player.press("Copy");
    await expect(player.status).toHaveText("Copied.");

    await player.press("Back");
    await player.menu("My games");
    await player.press("Open a game");
    await page.getByRole("textbox").press("ControlOrMeta+v");
    await expect(page.getByRole("textbox")).toHaveValue(record);
    await player.press("Open");
    await player.expectStones(move, "");
  });
}

test("files are read as bytes, and their words stay text", async ({ player, page }) => {
  const choose = (buffer) =>
    page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await page.goto("./");
  await player.press("My games");
  await player.press("Open a game");

  await choose(Buffer.from("1. d6 f4 2. d6"));
  await expect(player.status).toContainText("illegal move 2. d6");
  await choose(Buffer.alloc(10_000_001, " "));
  await expect(player.status).toContainText("larger than 10 MB");
  await choose(readFileSync(`${forms}/book-utf16.txt`));
  await expect(player.button("Review")).toBeVisible();
  await player.press("Back");

  // Long enough to be read in a worker.
  const first = '[White "<b>Mühle</b>"]\n1. d6 {<img src=x> schön} f4 1-0\n';
  await choose(Buffer.from(first + "\n".repeat(100_000) + "1. b4 *\n".repeat(59), "latin1"));
  await expect(player.status).toContainText("There are 60 games.");
  await player.press("Show more");
  await expect(page.getByRole("listitem")).toHaveCount(60);
  await page.getByText("<b>Mühle</b>").click();
  await expect(page.getByRole("region", { name: "Moves" })).toContainText("<img src=x> schön");
  await expect(player.status).toContainText("White won.");
});
