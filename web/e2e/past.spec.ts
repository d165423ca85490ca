// The ways to end a game from the menu, and My games.
import { readFileSync } from "node:fs";
import { expect, positions, test } from "./table";

const fixture = readFileSync("e2e/testdata/games-1.json", "utf8");

const stored = (page, key = "games") => page.evaluate((key) => localStorage[`morris.${key}`], key);
const outcomes = async (page) => JSON.parse(await stored(page)).games.map((game) => game.outcome);

test("Redo, the move list and Resign are in the menu", async ({ table, page }) => {
  await table.open({ opponent: "easy", moves: "d6 f4 d2 b4" });
  await table.press("Undo");
  await table.menu("Redo");
  await table.expectStones("d2 d6", "b4 f4");

  await table.menu("Move list");
  await table.press("1...f4");
  await table.expectStones("d6", "f4");
  await table.press("Back");
  await table.expectStones("d2 d6", "b4 f4");

  await table.menu("Resign");
  await expect(table.status).toContainText("You resigned.");
  expect(await outcomes(page)).toEqual(["black"]);
  await table.press("Undo");
  expect(await outcomes(page)).toEqual([]);
});

test("the computer declines a draw while it has chances", async ({ table }) => {
  await table.open({ opponent: "easy", moves: "d6 f4" });
  await table.menu("Offer a draw");
  await expect(table.status).toContainText("The computer declines the draw.");
});

test("the computer accepts a draw when it is losing", async ({ table }) => {
  await table.open({ opponent: "easy", start: positions.winning });
  await table.menu("Offer a draw");
  await expect(table.status).toContainText("Both sides agreed to it.");
});

test("a finished game joins the others, once", async ({ table, page }) => {
  await table.store("games", fixture);
  await table.open({ opponent: "hard", start: positions.winning });
  await table.play("g4-g7xb2");
  await table.press("Undo");
  await table.play("g4-g7xb2");
  await page.reload();
  await table.ready();
  await table.menu("My games");
  await expect(page.getByRole("listitem")).toHaveCount(5);
  await expect(page.getByRole("row", { name: "Hard" }).getByRole("cell")).toHaveText([
    "1",
    "1",
    "1",
  ]);
  await expect(page.getByRole("row", { name: "Easy" }).getByRole("cell")).toHaveText([
    "1",
    "0",
    "0",
  ]);
});

test("past games are reopened, reviewed, exported and deleted", async ({ table, page }) => {
  await table.store("games", fixture);
  await page.goto("./");
  await table.press("My games");
  await page.getByText("Won against Easy").click();
  await table.expectStones("b6 d6 f6", "g1");
  await table.press("Review");
  await expect(page.getByRole("heading")).toHaveText("Review");
  await table.press("Back");
  await expect(page.getByRole("heading")).toHaveText("Past game");
  await table.press("Back");

  const [file] = await Promise.all([page.waitForEvent("download"), table.press("Export all")]);
  const text = readFileSync(await file.path(), "utf8");
  expect(text.match(/\[Result /g)).toHaveLength(4);
  expect(text).toContain('[White "Hard"]\n[Black "Player"]');

  await table.press("Delete: Drew with Hard");
  expect(await outcomes(page)).toEqual(["black", "white", "white"]);
  await table.press("Bring back: Drew with Hard");
  expect(JSON.parse(await stored(page))).toEqual(JSON.parse(fixture));
});

test("a full quota is reported, and loses no earlier game", async ({ table, page }) => {
  await table.store("games", fixture);
  await table.open({ moves: "d6 f4" });
  await table.fillStorage();
  await table.menu("Agree a draw");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await stored(page)).toBe(fixture);
});

test("games of another version are set aside, not overwritten", async ({ table, page }) => {
  const newer = fixture.replace('"version":1', '"version":2');
  await table.store("games", newer);
  await table.open({ moves: "d6" });
  await table.menu("My games");
  await expect(page.getByText("another version")).toBeVisible();
  await table.press("Back");
  await table.menu("Resign for Black");
  expect(await outcomes(page)).toEqual(["white"]);
  expect(await stored(page, "games.damaged")).toBe(newer);
});
