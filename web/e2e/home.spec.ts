// The start screen as a place to come back to, the ladder, and what follows a game.
import { expect, phone, positions, released, test } from "./player";

test.use(phone);

/** White wins with a4-b4, after a game from the empty board. */
const nearlyWon = `a7 c5 d7 e3 g7xc5 b6 g4 f2 g1xb6 c5 d1 d3 a1xf2 e5 a4xc5 c4 d6 b2
  a4-b4 c4-c5 b4-a4xb2 c5-c4 a4-b4 c4-c5 b4-a4xc5 e5-d5 a4-b4 d5-c5`.replace(/\s+/g, " ");

const door = (page, name: string) => page.locator(".door").filter({ hasText: name });

test("on the smallest phone, a first visit sees the gameProgram and Lessons without scrolling", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("./");
  for (const name of ["Easy", "Medium", "Hard", "2 players", "Six men's"])
    await expect(player.option(name)).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel("Flying")).toBeInViewport({ ratio: 1 });
  for (const name of ["Play", "Lessons", "My games"])
    await expect(player.button(name)).toBeInViewport({ ratio: 1 });
  await expect(door(page, "Lessons")).toContainText("New? Start here");
});

test("the bare address opens a game in progress, but not a finished one", async ({
  player,
  page,
}) => {
  await player.open({ start: positions.winning });
  await player.play("g4-g7xa1");
  await page.reload();
  await expect(player.button("Rematch")).toBeVisible();

  await page.goto("help.html");
  await page.goto("./");
  await expect(door(page, "Your last game")).toContainText("White wins");
  await expect(door(page, "Lessons")).not.toContainText("New?");
  await player.press("Your last game");
  await player.press("Rematch");
  await page.goto("help.html");
  await page.goto("./");
  await expect(player.button("Restart")).toBeVisible();
});

test("the game in progress is in sight on the lowest screen, and is not offered once deleted", async ({
  player,
  page,
}) => {
  await player.open({ moves: "d6 f4" });
  await expect.poll(() => player.library()).toHaveLength(1);
  await player.menu("New game");
  for (const [width, height] of [
    [568, 320],
    [667, 320],
    [320, 568],
  ]) {
    await player.resize({ width, height });
    await expect(door(page, "Back to your game")).toBeInViewport({ ratio: 1 });
  }
  await player.press("My games");
  await player.press("Delete: 2 players: Unfinished");
  await player.press("Back");
  await expect(door(page, "My games")).toContainText("None yet");
  await expect(door(page, "Back to your game")).toHaveCount(0);
  await page.goto("./?again");
  await player.press("My games");
  await player.press("Bring back: 2 players: Unfinished");
  await player.press("Back");
  await expect(door(page, "Back to your game")).toBeVisible();
});

test("a friend's move waits on the start screen", async ({ player, page }) => {
  await page.goto(`./${released("link-game.txt")}`);
  await player.button("Saved").waitFor();
  await page.goto("./#start");
  await player.press("Your move");
  await player.tap("b4", "c4");
  await expect(player.button("Send it back")).toBeVisible();
});

test("today's puzzle makes a streak, which a missed day ends", async ({ player, page }) => {
  const onDay = async (day: number) => {
    await page.clock.setFixedTime(new Date(2030, 0, day, 12));
    await page.goto(`./?${day}`);
  };
  for (const [day, words] of [
    [1, "Day one"],
    [2, "2 days in a row"],
  ] as const) {
    await onDay(day);
    await player.press("Today's puzzle");
    await player.followHints();
    await player.press("Back");
    await expect(door(page, "Today's puzzle")).toContainText(words);
  }
  await onDay(3);
  await expect(door(page, "Today's puzzle")).toContainText("2 days in a row");
  await onDay(4);
  await expect(door(page, "Today's puzzle")).toContainText("New every day");
});

test("the ladder lists every opponent, and its choice is remembered", async ({ player, page }) => {
  await page.goto("./");
  await player.press("More levels");
  await expect(page.getByRole("radio")).toHaveCount(11);
  await expect(player.option("Level 2")).toHaveAccessibleDescription(/sees your threat/);
  await player.choose("Master");
  await page.reload();
  await expect(player.option("Master")).toBeChecked();
  await player.press("Play");
  await expect(page.locator("[data-chip=black]")).toContainText("Master");
});

test("a win is celebrated, marks its step if unaided, and leads to the next", async ({
  player,
  page,
}) => {
  await player.open({ opponent: "easy", moves: nearlyWon });
  await player.play("b4-a4xc5");
  await expect(page.locator(".laurels")).toHaveCount(1);
  await expect(page.locator(".offers .primary")).toHaveAccessibleName("Harder");
  await player.press("Harder");
  await expect(page.locator("[data-chip=white]")).toContainText("Level 2");
  await expect
    .poll(() => player.library())
    .toContainEqual(expect.objectContaining({ outcome: "white" }));

  await player.open({ opponent: "3", moves: nearlyWon });
  await player.press("Hint");
  await page.locator(".hint-ring").first().waitFor();
  await player.play("b4-a4xc5");
  await player.menu("New game");
  await player.press("More levels");
  await expect(player.option("Level 2")).toBeChecked();
  await expect(player.option("Easy")).toHaveAccessibleDescription(/Beaten/);
  await expect(player.option("Level 3")).not.toHaveAccessibleDescription(/Beaten/);
  await expect(page.locator(".rating h2")).toHaveText("Your rating 560");
});

test("a serious game has no Undo, Hint or analysis until it is over", async ({ player, page }) => {
  await page.goto("./");
  await player.press("Options");
  await page.getByLabel("Serious game").check();
  await player.press("Play");
  await player.ready();
  await player.tap("d6");
  await expect(page.locator("[data-point][data-stone=black]")).toHaveCount(1);
  await page.reload();
  await player.ready();
  await player.press("Menu");
  await expect(player.button("Resign")).toBeVisible();
  for (const name of ["Undo", "Hint", "Analysis board"])
    await expect(player.button(name)).toHaveCount(0);
  await player.press("Resign");
  await player.press("Resign");
  await player.press("Review");
  await player.expectScreen("Review");
});
