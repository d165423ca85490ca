// What counts: help, results, the rating and the day's puzzle.
import { readFileSync } from "node:fs";
import { Distant } from "./distant";
import { expect, Player, phone, positions, test } from "./player";

test.use(phone);

const marks = (player) => async () =>
  (await player.library()).map(({ outcome, helped, practice }) =>
    [outcome, helped && "helped", practice && "practice"].filter(Boolean).join(" "),
  );
const training = (page) => page.evaluate(() => JSON.parse(localStorage["morris.training"]));
const rating = (player) => player.page.getByRole("heading", { name: "Your rating" });

test("a result stands, and playing on from it is practice", async ({ player, page }) => {
  await player.open({ opponent: "easy", start: positions.winning });
  await player.play("g4-g7xa1");
  await player.press("Undo");
  await expect(player.status).toContainText("The result stands. This is practice.");
  await page.reload();
  await player.ready();
  await expect(page.locator("[data-chip=white]")).toContainText("Practice");
  await player.play("a7-a4");
  await player.menu("Resign");
  await expect(player.status).toHaveText("Give this game up?");
  await player.press("Play on");
  await player.menu("Resign");
  await player.press("Resign");
  await expect.poll(marks(player)).toEqual(["black helped practice", "white"]);
  await page.goto("./#ladder");
  await expect(rating(player)).toHaveText("Your rating 560");
  await expect(player.option("Easy")).toHaveAccessibleDescription(/Beaten/);
});

test("the rating is the same after a game is deleted, exported and imported", async ({
  player,
  page,
  browser,
}) => {
  await player.open({ opponent: "easy", start: positions.winning });
  await player.play("g4-g7xa1");
  await player.press("Rematch");
  await player.expectMover("black");
  await player.menu("Resign");
  await player.press("Resign");
  await player.menu("My games");
  await player.press("Delete: Lost to Easy");
  const saved = page.waitForEvent("download");
  await player.press("Export all");
  const other = new Player(await (await browser.newContext()).newPage());
  await other.page.goto(page.url());
  await other.page.locator("input[type=file]").setInputFiles(await (await saved).path());
  await expect(other.status).toContainText("One game was added");
  await expect(other.button("Bring back: Lost to Easy")).toBeVisible();
  for (const each of [player, other]) {
    await each.page.goto(page.url().replace(/#.*/, "#ladder"));
    await expect(rating(each)).toHaveText("Your rating 364");
  }
  await other.page.close();
});

test("the analysis board is help in an ordinary game", async ({ player, page }) => {
  await player.open({ opponent: "easy", moves: "d6 f4" });
  await player.menu("Analysis board");
  await expect(page.getByRole("alert")).toContainText("It now counts as helped.");
  await expect.poll(marks(player)).toEqual(["unfinished helped"]);
  await player.press("Back");
  await player.menu("Resign");
  await player.press("Resign");
  await expect.poll(marks(player)).toEqual(["black helped"]);
});

test("a serious game gets no verdict by any route, until it is over", async ({ player, page }) => {
  await player.store("settings", JSON.stringify({ version: 1, opponent: "person", serious: true }));
  await player.begin();
  await player.play("d6 f4");
  await player.menu("Move list");
  await player.button("Share").waitFor();
  await expect(player.button("Analyse").or(player.button("Review"))).toHaveCount(0);
  const link = new URL(page.url()).hash.split("&")[0];
  for (const screen of ["analysis", "openings", "review"]) {
    await page.goto(`./${link}&${screen}`);
    await expect(player.status).toContainText("No verdicts here until your serious game is over.");
    await expect(page.locator(".source, .tints").locator("visible=true")).toHaveCount(0);
  }
  await page.goto("./#play");
  await player.menu("Resign for White");
  await player.press("Resign");
  await player.press("Review");
  await expect(page.locator(".source")).toBeVisible();
  expect(await marks(player)()).toEqual(["black"]);
});

test("nor does a live game", async ({ player, page }) => {
  await page.goto("./");
  const friend = await Distant.invite(page);
  await page.goto(`./#live=${friend.id}`);
  await player.press("Join");
  await player.ready();
  await friend.act("play", { to: "d6" });
  await expect.poll(async () => (await player.library())[0]?.moves).toBe(1);
  await page.goto("./#analysis");
  await page.locator(".source").waitFor();
  await player.tap("b4"); // The same position, turned.
  await expect(player.status).toContainText("No verdicts here until your live game is over.");
  await expect(player.button("Play from here")).toHaveCount(0);
});

test("only the first try at a puzzle is rated", async ({ player, page }) => {
  await page.goto("./#puzzles");
  for (const _ of [1, 2]) {
    await player.press("Solve it");
    await player.press("Hint");
    await player.press("Back");
  }
  expect((await training(page)).skill.tried).toBe(1);
});

test("a day's puzzle counts for the day on which it was opened, and the next is not tomorrow's", async ({
  player,
  page,
}) => {
  const key = () => new URL(page.url()).hash.match(/puzzle=(\w+)/)[1];
  await page.clock.setFixedTime(new Date("2030-01-01T23:59"));
  await page.goto("./#puzzle=today");
  await player.ready();
  await page.clock.setFixedTime(new Date("2030-01-02T00:01"));
  await page.reload();
  await player.followHints();
  await expect.poll(async () => (await training(page)).days).toEqual(["2030-01-01"]);
  await page.goto("./#puzzles");

  const offered = [];
  for (const day of [2, 3, 4, 5, 6, 7, 8]) {
    await page.clock.setFixedTime(new Date(2030, 0, day, 12));
    await page.goto("./#puzzle=today");
    await page.waitForURL(/#puzzle=(?!today)/);
    expect(offered).not.toContain(key());
    await player.press("Skip");
    await player.expectScreen("Puzzles");
    offered.push(key());
  }
});

test("the training of the second release opens, and so does its export", async ({
  player,
  page,
}) => {
  const released = (name) => readFileSync(`testing/testdata/v2/${name}`, "utf8");
  await page.clock.setFixedTime(new Date("2027-01-03T12:00"));
  const expectWhole = async () => {
    await page.goto("./#puzzles");
    await expect(player.row("Puzzles for you")).toContainText("Your rating: 606");
    await expect(player.row("Your mistakes")).toContainText("2 are waiting");
    await expect(page.getByText("Day one")).toBeVisible();
  };
  await player.store("training", released("training.json"));
  await expectWhole();

  // That release took this for a position that only f4-f2xg4 wins. So does e4-e5.
  await player.chooseRow("Your mistakes");
  await expect(player.status).toHaveText("Find a better move.Master doubted your move here.");
  await player.play("e4-e5");
  await expect(player.status).toContainText(
    /Master doubts that move|Master rates it among the best/,
  );

  await page.evaluate(() => localStorage.clear());
  await page.goto("./?#games");
  await page.locator("input[type=file]").setInputFiles("testing/testdata/v2/export.txt");
  await expect(player.row("Lost to Easy")).toBeVisible();
  await expectWhole();
});
