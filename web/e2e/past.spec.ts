// The ways to end a game from the menu, and My games.
import { readFileSync } from "node:fs";
import { expect, positions, released, test } from "./player";

const fixture = released("games.json");

const stored = (page, key = "games") => page.evaluate((key) => localStorage[`morris.${key}`], key);
const outcomes = async (page) => JSON.parse(await stored(page)).games.map((game) => game.outcome);

test("Redo, the move list and Resign are in the menu", async ({ player, page }) => {
  await player.open({ opponent: "easy", moves: "d6 f4 d2 b4" });
  await player.press("Undo");
  await player.menu("Redo");
  await player.expectStones("d2 d6", "b4 f4");

  await player.menu("Move list");
  await player.press("1...f4");
  await player.expectStones("d6", "f4");
  await player.press("Back");
  await player.expectStones("d2 d6", "b4 f4");

  await player.menu("Resign");
  await expect(player.status).toContainText("You resigned.");
  expect(await outcomes(page)).toEqual(["black"]);
  await player.press("Undo");
  await expect(player.status).toContainText("Your turn");
  expect(await outcomes(page)).toEqual([]);
});

test("the computer declines a draw while it has chances", async ({ player }) => {
  await player.open({ opponent: "easy", moves: "d6 f4" });
  await player.menu("Offer a draw");
  await expect(player.status).toContainText("The computer declines the draw.");
});

test("the computer accepts a draw when it is losing", async ({ player }) => {
  await player.open({ opponent: "easy", start: positions.winning });
  await player.menu("Offer a draw");
  await expect(player.status).toContainText("Both sides agreed to it.");
});

test("a finished game joins the others, once", async ({ player, page }) => {
  await player.store("games", fixture);
  await player.open({ opponent: "hard", start: positions.winning });
  await player.play("g4-g7xb2");
  await expect(player.status).toContainText("You win!");
  await player.press("Undo");
  await player.play("g4-g7xb2");
  await expect(player.status).toContainText("You win!");
  await page.reload();
  await player.ready();
  await player.menu("My games");
  await expect(page.getByRole("listitem")).toHaveCount(7);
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

test("past games are reopened, reviewed, exported and deleted", async ({ player, page }) => {
  await player.store("games", fixture);
  await page.goto("./");
  await player.press("My games");
  await page.getByText("Won against Easy").click();
  await player.expectStones("a7 d6 d7 g7", "b2 d1");
  await player.press("Review");
  await player.expectScreen("Review");
  await player.press("Back");
  await player.expectScreen("Past game");
  await player.press("Back");

  const [file] = await Promise.all([page.waitForEvent("download"), player.press("Export all")]);
  const text = readFileSync(await file.path(), "utf8");
  expect(text.match(/\[Result /g)).toHaveLength(6);
  expect(text).toContain('[White "Hard"]\n[Black "Player"]');

  await player.press("Delete: Drew with Hard");
  await expect(page.getByText("Deleted")).toBeVisible();
  expect(await outcomes(page)).toEqual(["black", "white", "draw", "white", "black"]);
  await player.press("Bring back: Drew with Hard");
  await expect(player.button("Delete: Drew with Hard")).toBeVisible();
  expect(JSON.parse(await stored(page))).toEqual(JSON.parse(fixture));
});

test("a full quota is reported, and loses no earlier game", async ({ player, page }) => {
  await player.store("games", fixture);
  await player.open({ moves: "d6 f4" });
  await player.fillStorage();
  await player.menu("Agree a draw");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await stored(page)).toBe(fixture);
});

test("games of another version are set aside, not overwritten", async ({ player, page }) => {
  const newer = fixture.replace('"version":1', '"version":2');
  await player.store("games", newer);
  await player.open({ moves: "d6" });
  await player.menu("My games");
  await expect(page.getByText("another version")).toBeVisible();
  await player.press("Back");
  await player.menu("Resign for Black");
  await expect(player.status).toContainText("White wins!");
  expect(await outcomes(page)).toEqual(["white"]);
  expect(await stored(page, "games.damaged")).toBe(newer);
});
