import { expect, positions, test } from "./player";
import { overhear, workerAfterOpening } from "./worker";

test("Undo takes back your move with the computer's answer, down to the start", async ({
  player,
  page,
}) => {
  await player.open({ opponent: "easy", moves: "d6 d2" });
  await player.tap("b4");
  await expect(page.locator("[data-stone=black]")).toHaveCount(2);
  await player.press("Undo");
  await player.expectStones("d6", "d2");
  await player.press("Undo");
  await player.expectStones("", "");
  await expect(player.button("Undo")).toBeDisabled();
});

for (const control of ["Undo", "Restart"]) {
  test(`${control} stops the computer while it thinks`, async ({ player, page }) => {
    await page.clock.install();
    await player.open({ opponent: "hard", you: "black", next: "white" });
    const worker = await workerAfterOpening(page);
    const opening = await player.points("[data-stone=white]");
    await worker.evaluate(() => {
      // A search that never ends.
      self.onmessage = () => {
        for (;;);
      };
    });
    // With the clock stopped, the page cannot end the worker for being slow.
    await player.stopClock();
    const search = await overhear(page);
    await player.tapEmpty();
    await search.runUntilAsked();
    await expect(player.status).toHaveText("The computer is thinking…");
    await player.tapEmpty();
    await expect(player.status).toHaveText("Wait for the computer's move.");

    await Promise.all([worker.waitForEvent("close"), player.press(control)]);
    await player.expectStones(control === "Undo" ? opening : "", "");
    await page.clock.resume();
    await player.tapEmpty();
    await expect(page.locator("[data-stone]")).toHaveCount(control === "Undo" ? 3 : 2);
  });
}

test("an answer that is ready but not yet shown is dropped by Undo", async ({ player, page }) => {
  await page.clock.install();
  await player.open({ opponent: "easy", moves: "d6 d2" });
  await player.stopClock();
  const search = await overhear(page);
  await player.tap("b4");
  await search.runUntilAsked();
  await search.answered();
  await player.expectStones("b4 d6", "d2");
  await player.press("Undo");
  await page.clock.runFor(5000);
  await player.expectStones("d6", "d2");
});

test("Undo takes back a mill whose capture is due, and the end of a game", async ({ player }) => {
  await player.open({ opponent: "easy", start: positions.winning });
  await player.tap("g4", "g7");
  await player.press("Undo");
  await player.expectStones("a7 d6 d7 g4", "a1 b2 d1");
  await player.play("g4-g7xa1");
  await expect(player.status).toHaveText("You win! The computer has only two stones left.");
  await expect(player.button("Hint")).toBeDisabled();
  await player.press("Undo");
  await player.expectStones("a7 d6 d7 g4", "a1 b2 d1");
});

test("Undo takes back one move with 2 players", async ({ player }) => {
  await player.open({ moves: "d6 d2 b4" });
  await player.press("Undo");
  await player.expectStones("d6", "d2");
});

test("Hint rings the stone and its point, then the stone to take, and plays nothing", async ({
  player,
}) => {
  await player.open({ opponent: "easy", start: positions.winning });
  await player.press("Hint");
  await player.expectPoints(":has(.hint-ring)", "g4 g7");
  await expect(player.status).toContainText("Hint: move the stone on g4 to g7.");
  await player.expectStones("a7 d6 d7 g4", "a1 b2 d1");
  await player.tap("g4", "g7");
  await player.press("Hint");
  await expect(player.page.locator(".takeable .hint-ring")).toHaveCount(1);
  await expect(player.page.locator(".hint-ring")).toHaveCount(1);
});

test("Hint serves the side to move with 2 players", async ({ player }) => {
  await player.open({ start: "WW./.../.../....../.../.B./... b 1 2 0" });
  await player.press("Hint");
  await player.expectPoints(":has(.hint-ring)", "g7");
});

test("Restart keeps the settings, and the old game can be brought back", async ({
  player,
  page,
}) => {
  await player.begin("2 players", "Six men's");
  await player.play("c4 c2");
  await player.press("Restart");
  await player.press("Restart");
  await player.expectStones("", "");
  await expect(page.locator("[data-chip=black]")).toHaveAccessibleName("Black: black, 6 stones");
  await player.press("Bring back the last game");
  await player.expectStones("c4", "c2");
  await player.press("Restart");
  await player.tap("a1");
  await player.expectStones("a1", "");
  await page.reload();
  await player.ready();
  await player.menu("Bring back the last game");
  await player.expectStones("c4", "c2");
});

test("colours swap with every new game, unless one is fixed", async ({ player, page }) => {
  await player.begin();
  await expect(player.status).toContainText("You are White");
  await player.press("Restart");
  await expect(player.status).toContainText("You are Black");
  await expect(page.locator("[data-stone=white]")).toHaveCount(1);
  await expect(player.button("Undo")).toBeDisabled();
  await player.menu("New game");
  await player.press("Play");
  await expect(player.status).toContainText("You are White");
  await player.menu("New game");
  await player.press("Options");
  await player.choose("White");
  await player.press("Play");
  await player.tap("d6");
  await expect(player.point("d6")).toHaveAttribute("data-stone", "white");
  await player.press("Restart");
  await expect(player.status).toContainText("You are White");
  await expect(page.locator("[data-chip=white]")).toContainText("You");
});

test("the status line counts down the last ten moves to a draw", async ({ player }) => {
  await player.open({ start: positions.sliding.replace(/0$/, "39") });
  await expect(player.status).toHaveText("White: slide a stone along a line.");
  await player.play("d6-b6");
  await expect(player.status).toContainText("Draw in 10 moves");
  await player.play("b2-b4 b6-d6 b4-b2 d6-b6 b2-b4 b6-d6 b4-b2 d6-b6 b2-b4");
  await expect(player.status).toContainText("Draw after this move");
  await player.play("b6-d6");
  await expect(player.status).toHaveText("A draw. 50 moves were played without a mill.");
});
