// Export all, and its import on another device.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, Player, released, test } from "./player";

const archive = readFileSync("testing/testdata/export-1.txt", "utf8");
const stored = JSON.parse(readFileSync("testing/testdata/library-2.json", "utf8"));

const rows = ({ page }: Player) => page.locator("[data-game]");
const progressOf = ({ page }: Player) =>
  page.evaluate(() => JSON.parse(localStorage["morris.progress"]));

async function exportAll(player: Player) {
  const [file] = await Promise.all([
    player.page.waitForEvent("download"),
    player.press("Export all"),
  ]);
  return readFileSync(await file.path(), "utf8");
}

async function importText({ page }: Player, text: string) {
  const file = { name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.locator("[type=file]").setInputFiles(file);
}

async function newDevice(browser) {
  const player = new Player(await browser.newPage());
  await player.page.goto("./#games");
  return player;
}

test.use({ timezoneId: "UTC" });

test("an export of version 1 is imported whole, and exported as it was but for the version", async ({
  player,
  page,
  morris,
}) => {
  await page.goto("./#games");
  await importText(player, archive);
  await expect(player.status).toContainText("5 games were added");
  const wanted = stored.map(({ game }) => game).filter(({ deleted }) => !deleted);
  expect(await player.library()).toEqual(wanted.map(({ began, ...game }) => game));
  expect(await progressOf(player)).toEqual(JSON.parse(released("progress.json")));
  expect(await exportAll(player)).toBe(archive.replaceAll("version=1", "version=2"));
  expect(
    String(execFileSync(morris, ["replay", "-"], { input: archive })).match(/\[Result /g),
  ).toHaveLength(5);
});

test("games, results and progress reach a new device, and twice is as once", async ({
  player,
  page,
  browser,
}) => {
  await player.store("games", released("games.json"));
  await player.store("progress", released("progress.json"));
  await player.open({ opponent: "medium", moves: "d6 f4" });
  await player.menu("My games");
  await expect(rows(player)).toHaveCount(7);
  const file = await exportAll(player);
  expect(file).toContain('[White "Hard"]\n[Black "Player"]');

  const other = await newDevice(browser);
  await importText(other, `\ufeff${file.replaceAll("\n", "\r\n")}`);
  await expect(other.status).toContainText("7 games were added");
  await importText(other, file);
  await expect(other.status).toContainText("no game that is not in My games");
  await expect(rows(other)).toHaveText(await rows(player).allTextContents());
  await expect(other.page.getByRole("table")).toHaveText(
    await page.getByRole("table").textContent(),
  );
  expect(await progressOf(other)).toEqual(await progressOf(player));

  // The game goes on at the new device, and comes back beside the one that is still on the board.
  await other.chooseRow("Unfinished against Medium");
  await other.expectStones("d6", "f4");
  await other.tap("d2");
  await expect(other.page.locator("[data-stone=black]")).toHaveCount(2);
  await other.menu("My games");
  await expect(rows(other).first()).toContainText("4 moves");
  await importText(other, file);
  await expect(other.status).toContainText("no game that is not in My games");
  await importText(player, await exportAll(other));
  await expect(rows(player).filter({ hasText: "Medium" })).toContainText(["4 moves", "2 moves"]);
  await other.page.close();
});

test("progress alone is exported, and is imported from Open a game too", async ({
  player,
  page,
  browser,
}) => {
  await player.store("progress", released("progress.json"));
  await page.goto("./#games");
  const other = await newDevice(browser);
  await other.press("Open a game");
  await other.expectScreen("Open a game");
  await importText(other, await exportAll(player));
  await other.press("Import into My games");
  await expect(other.status).toContainText("Your lessons and puzzles came with it.");
  expect([await progressOf(other), await other.library()]).toEqual([await progressOf(player), []]);
  await other.page.close();
});

test("the release's export is imported with its results", async ({ player, page }) => {
  await page.goto("./#games");
  for (const said of ["6 games were added", "no game that is not"]) {
    await importText(player, released("export.txt"));
    await expect(player.status).toContainText(said);
  }
  await expect(page.getByRole("cell")).toHaveText(["1", "0", "0", "0", "1", "1"]);
});

test("another program's games are saved, with a word about what was left out", async ({
  player,
  page,
}) => {
  await page.goto("./#games");
  await importText(player, '[White "A"][Black "Hard"] 1. d6 (1. b4 b4) f4 1-0\n1. a1 *');
  await expect(player.status).toContainText("not read exactly as written: 1.");
  await expect(rows(player)).toHaveText([/Saved game|A – Hard/, /Saved game|A – Hard/]);
  await expect(page.getByRole("table")).toHaveCount(0);
});

test("an export of version 2 is imported whole, and exported as it was", async ({
  player,
  page,
}) => {
  const file = readFileSync("testing/testdata/export-2.txt", "utf8");
  await page.goto("./#games");
  await importText(player, file);
  await expect(player.status).toContainText("One game was added");
  expect(await player.library()).toMatchObject([
    { kind: "message", thread: "k3-9z", unanswered: true, names: { black: "Bea" } },
    { kind: "played", deleted: 1798891400000 },
  ]);
  expect(await exportAll(player)).toBe(file);
});

test("a damaged or newer export is refused, and changes nothing", async ({ player, page }) => {
  await page.goto("./#games");
  for (const [from, to, said] of [
    ["opponent=person", "opponent=nobody", "damaged"],
    ["1. b4 f4", "1. b4 b4", "illegal move"],
    ["version=1&id", "version=3&id", "newer version"],
  ]) {
    await importText(player, archive.replace(from, to));
    await expect(player.status).toContainText(said);
  }
  expect(await player.library()).toEqual([]);
  expect(await page.evaluate(() => localStorage["morris.progress"])).toBeUndefined();
});

test("10,000 games are taken over, listed a page at a time, exported and imported", async ({
  player,
  page,
  browser,
}) => {
  test.slow();
  const { games } = JSON.parse(released("games.json"));
  const many = Array.from({ length: 10_000 }, (_, i) => ({ ...games[i % 5], ended: 1.7e12 - i }));
  const tally = ["2000", "0", "0", "0", "2000", "2000"];
  await player.store("games", JSON.stringify({ version: 1, games: many }));
  await page.goto("./#games");
  await expect(page.getByRole("cell")).toHaveText(tally, { timeout: 120_000 });
  await expect(rows(player)).toHaveCount(50);
  const other = await newDevice(browser);
  await importText(other, await exportAll(player));
  await expect(other.status).toContainText("10,000 games were added", { timeout: 120_000 });
  await expect(other.page.getByRole("cell")).toHaveText(tally);
  await other.page.close();
});

test("the rating and the mistakes of version 1 open, and go with an export", async ({
  player,
  page,
}) => {
  await player.store("training", readFileSync("testing/testdata/training-1.json", "utf8"));
  await page.goto("./#games");
  const saved = page.waitForEvent("download");
  await player.press("Export all");
  const file = readFileSync(await (await saved).path(), "utf8");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await importText(player, file.replace("streak", "stroke"));
  await expect(player.status).toContainText("damaged");
  await importText(player, file);
  await expect(player.status).toContainText("puzzles came with it");

  await page.goto("./#puzzles");
  await expect(player.row("Puzzles for you")).toContainText("Your rating: 1,234");
  await player.chooseRow("Your mistakes");
  await player.expectStones("a7 c5 d7", "a1 d1 e4");
});
