// What the first release stored in players' browsers, and the links that it gave out, must open
// whole in every later one. The files in testdata/v1 are that page's own writing.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, type Player, released, test } from "./player";

const sixMensMoves =
  "a5 b2 c5 d2 e5xb2 b2 a3 b3 a1xb2 b2 e3 d3 a1-c1 d3-d4 c1-a1xd4 b3-b4 a1-c1".split(" ");

const chip = ({ page }: Player, color: string) => page.locator(`[data-chip=${color}]`);
const listedMoves = ({ page }: Player) =>
  page.getByRole("region", { name: "Moves" }).getByRole("button");

/** Black is down to three stones, and they only slide. */
async function expectNoFlying(player: Player, stone: string, neighbours: string) {
  await expect(player.status).toContainText("Black: slide a stone along a line.");
  await player.tap(stone);
  await player.expectPoints(".reachable", neighbours);
}

test("a save keeps a capture that is due, and a shelved game with its undone moves", async ({
  player,
}) => {
  await player.open(released("save-capture.txt"));
  await player.expectStones("a7 d7 g7", "a1 d1");
  await player.expectPoints(".takeable", "a1 d1");
  await player.tap("d1");
  await expect(player.status).toContainText("Black: place a stone.");
  await player.expectStones("a7 d7 g7", "a1");

  await player.menu("Bring back the last game");
  await player.expectStones("d5 d6", "b6");
  await expect(chip(player, "white")).toContainText("Medium");
  await expect(chip(player, "black")).toContainText("You");
  await player.menu("Redo");
  await player.expectStones("d5 d6 d7", "b6");
  await player.press("Restart");
  await expect(player.status).toContainText("You are White");
});

test("a save keeps six men's without flying, and the moves that were undone", async ({
  player,
}) => {
  await player.open(released("save-six.txt"));
  await player.expectStones("a1 a3 a5 c5 e3 e5", "b2 b3 d2");
  await expectNoFlying(player, "d2", "c2 d3");
  await player.menu("Redo");
  await player.menu("Redo");
  await player.expectStones("a3 a5 c1 c5 e3 e5", "b2 b4 d2");
  await player.menu("Move list");
  await expect(listedMoves(player)).toHaveText(sixMensMoves);
});

test("a save keeps a resignation, a fixed colour and a draw from a set-up position", async ({
  player,
}) => {
  await player.openFinished(released("save-resigned.txt"));
  await expect(player.status).toHaveText("The computer wins. You resigned.");
  await player.expectStones("d6", "b4");
  await expect(chip(player, "black")).toContainText("Hard");
  await player.menu("Bring back the last game");
  await expect(player.status).toHaveText("A draw. Both sides agreed to it.");
  await player.expectStones("b2 d1 f2 g1", "a4 a7 d5 d7 g4");
  await player.menu("Bring back the last game");
  await player.press("Rematch");
  await expect(player.status).toContainText("You are White");
});

test("settings keep every choice", async ({ player, page }) => {
  await player.store("settings", released("settings.json"));
  await page.goto("./");
  await player.press("Optionen");
  for (const name of ["Schwer", "6 Steine", "Schwarz"]) {
    await expect(player.option(name)).toBeChecked();
  }
  await expect(page.getByLabel("Springen")).not.toBeChecked();
  await player.press("Spielen");
  await player.ready();
  await player.press("Menü");
  await expect(page.getByRole("checkbox", { name: "Koordinaten" })).toBeChecked();
  await expect(page.getByRole("checkbox", { name: "Ton" })).not.toBeChecked();
});

test.describe(() => {
  test.use({ timezoneId: "UTC" });

  test("past games are listed and counted, and each opens", async ({ player, page }) => {
    const games = [
      ["Lost to Hard", "White · 2 moves", "d6", "b4"],
      ["Drew with Hard", "Black · 2 moves", "b2 d1 f2 g1", "a4 a7 d5 d7 g4"],
      ["Won against Easy", "White · 1 move", "a7 d6 d7 g7", "b2 d1"],
      ["2 players: Drawn", "2 moves", "a1", "g7"],
      ["2 players: White won", "3 moves", "d2 d6", "f4"],
      ["2 players: Black won", "20 moves · Six men's", "a1 b2 c1 c2 e1", "a3 b3 d2 e3"],
    ];
    const rows = page.getByRole("listitem");
    const tally = (name) => page.getByRole("row", { name }).getByRole("cell");
    await player.store("games", released("games.json"));
    await page.goto("./");
    await player.press("My games");
    await expect(rows).toHaveCount(games.length);
    await expect(tally("Easy")).toHaveText(["1", "0", "0"]);
    await expect(tally("Hard")).toHaveText(["0", "1", "1"]);
    for (const [i, [title, details, white, black]] of games.entries()) {
      await expect(rows.nth(i)).toContainText(`Dec 25, 2026 · ${details}`);
      await rows.nth(i).getByText(title).click();
      await player.expectStones(white, black);
      await player.press("Back");
    }
  });
});

test("progress keeps the lessons, and puzzles solved with and without help", async ({
  player,
  page,
}) => {
  const rows = page.getByRole("listitem");
  await player.store("progress", released("progress.json"));
  await page.goto("./");
  await player.press("Lessons");
  await expect(rows.filter({ hasText: "Done" })).toContainText(["Mills", "Double threats"]);
  await expect(rows.filter({ hasText: "Done" })).toHaveCount(2);
  await player.press("Back");
  await player.press("Puzzles");
  await expect(page.getByRole("list").nth(1).getByRole("listitem")).toHaveText([
    /Beginner\s*1 of/,
    /Easy\s*1 of/,
    /Medium\s*0 of/,
    /Hard\s*0 of/,
    /Expert\s*0 of/,
  ]);
});

test("a link to a game has its rules and every move", async ({ player, page }) => {
  await page.goto(`./${released("link-game.txt")}`);
  await expect(listedMoves(player)).toHaveText(sixMensMoves);
  await player.expectStones("a3 a5 c1 c5 e3 e5", "b2 b4 d2");
  await expectNoFlying(player, "b4", "b3 c4");
});

test("a link to a finished game has its result", async ({ player, page }) => {
  await page.goto(`./${released("link-finished.txt")}`);
  await expect(listedMoves(player)).toHaveText(["d6", "b4"]);
  await expect(player.status).toContainText("Black won.");
});

test("a link to a position has its rules, stones and side to move", async ({ player, page }) => {
  await page.goto(`./${released("link-position.txt")}`);
  await expect(page.getByText("No moves yet.")).toBeVisible();
  await player.expectStones("a3 a5 c1 c5 e3 e5", "b2 b4 d2");
  await expectNoFlying(player, "b4", "b3 c4");
});

// The browser converts encodings for the page, and a Go library does for the command.
test("the page reads every text that the release read, as the command does", async ({
  player,
  page,
  morris,
}) => {
  const folder = "../compat/testdata/v1/texts";
  const marksAsOne = (text) => text.replace(/\ufffd+/g, "\ufffd");
  // The coach reads them, and is the program that starts last.
  await player.open({});
  await player.menu("Analysis board");
  await player.button("Set up a position").waitFor();
  const names = readdirSync(folder);
  expect(names.length).toBeGreaterThan(30);
  for (const name of names) {
    const input = readFileSync(`${folder}/${name}`);
    const { output } = await page.evaluate(
      (bytes) => new Promise((done) => morrisCall("record.read", new Uint8Array(bytes), done)),
      [...input],
    );
    const wanted = String(execFileSync(morris, ["replay", "-"], { input, stdio: "pipe" }));
    expect(marksAsOne(output.map(({ text }) => text).join("\n")), name).toBe(marksAsOne(wanted));
  }
});
