import { expect, positions, type Table, test } from "./table";

/** Keeps the page's worker as busy as a search that never ends. */
async function occupyWorker(table: Table) {
  await expect.poll(() => table.page.workers().length).toBe(1);
  const [worker] = table.page.workers();
  await worker.evaluate(() => {
    self.onmessage = () => {
      for (;;);
    };
  });
  return { ended: new Promise((resolve) => worker.on("close", resolve)) };
}

test("Undo takes back your move with the computer's answer, down to the start", async ({
  table,
  page,
}) => {
  await table.open({ opponent: "easy", moves: "d6 d2" });
  await table.tap("b4");
  await expect(page.locator("[data-stone=black]")).toHaveCount(2);
  await table.press("Undo");
  await table.expectStones("d6", "d2");
  await table.press("Undo");
  await table.expectStones("", "");
  await expect(table.button("Undo")).toBeDisabled();
});

for (const control of ["Undo", "Restart"]) {
  test(`${control} stops the computer while it thinks`, async ({ table, page }) => {
    await table.open({ opponent: "hard", you: "black", moves: "d6", next: "white" });
    const worker = await occupyWorker(table);
    await table.tap("d2");
    await expect(table.status).toHaveText("The computer is thinking…");
    await table.tap("a1");
    await expect(table.status).toHaveText("Wait for the computer's move.");
    await table.press(control);
    await table.expectStones(control === "Undo" ? "d6" : "", "");
    await worker.ended;
    await table.tap("g7");
    await expect(page.locator("[data-stone]")).toHaveCount(control === "Undo" ? 3 : 2);
  });
}

test("an answer that is ready but not yet shown is dropped by Undo", async ({ table, page }) => {
  await page.clock.install();
  await table.open({ opponent: "easy", moves: "d6 d2" });
  await page.clock.pauseAt(Date.now() + 60_000);
  await table.tap("b4");
  await table.press("Undo");
  await page.clock.runFor(5000);
  await table.expectStones("d6", "d2");
});

test("Undo takes back a mill whose capture is due, and the end of a game", async ({ table }) => {
  await table.open({ opponent: "easy", start: positions.winning });
  await table.tap("g4", "g7");
  await table.press("Undo");
  await table.expectStones("a7 d6 d7 g4", "a1 b2 d1");
  await table.play("g4-g7xa1");
  await expect(table.status).toHaveText("You win! The computer has only two stones left.");
  await expect(table.button("Hint")).toBeDisabled();
  await table.press("Undo");
  await table.expectStones("a7 d6 d7 g4", "a1 b2 d1");
});

test("Undo takes back one move with 2 players", async ({ table }) => {
  await table.open({ moves: "d6 d2 b4" });
  await table.press("Undo");
  await table.expectStones("d6", "d2");
});

test("Hint rings the stone and its point, then the stone to take, and plays nothing", async ({
  table,
}) => {
  await table.open({ opponent: "easy", start: positions.winning });
  await table.press("Hint");
  await table.expectPoints(":has(.hint-ring)", "g4 g7");
  await expect(table.status).toContainText("Hint: move the stone on g4 to g7.");
  await table.expectStones("a7 d6 d7 g4", "a1 b2 d1");
  await table.tap("g4", "g7");
  await table.press("Hint");
  await expect(table.page.locator(".takeable .hint-ring")).toHaveCount(1);
  await expect(table.page.locator(".hint-ring")).toHaveCount(1);
});

test("Hint serves the side to move with 2 players", async ({ table }) => {
  await table.open({ start: "WW./.../.../....../.../.B./... b 1 2 0" });
  await table.press("Hint");
  await table.expectPoints(":has(.hint-ring)", "g7");
});

test("Restart keeps the settings, and the old game can be brought back", async ({
  table,
  page,
}) => {
  await table.begin("2 players", "Six men's");
  await table.play("c4 c2");
  await table.press("Restart");
  await table.press("Restart");
  await table.expectStones("", "");
  await expect(page.locator("[data-chip=black]")).toHaveAccessibleName("Black: black, 6 stones");
  await table.press("Bring back the last game");
  await table.expectStones("c4", "c2");
  await table.press("Restart");
  await table.tap("a1");
  await page.reload();
  await table.ready();
  await table.menu("Bring back the last game");
  await table.expectStones("c4", "c2");
});

test("colours swap with every new game, unless one is fixed", async ({ table, page }) => {
  await table.begin();
  await expect(table.status).toContainText("You are White");
  await table.press("Restart");
  await expect(table.status).toContainText("You are Black");
  await expect(page.locator("[data-stone=white]")).toHaveCount(1);
  await expect(table.button("Undo")).toBeDisabled();
  await table.menu("New game");
  await table.press("Play");
  await expect(table.status).toContainText("You are White");
  await table.menu("New game");
  await table.choose("White");
  await table.press("Play");
  await table.press("Restart");
  await expect(page.locator("[data-chip=white]")).toContainText("You");
});

test("the status line counts down the last ten moves to a draw", async ({ table }) => {
  await table.open({ start: positions.sliding.replace(/0$/, "39") });
  await expect(table.status).toHaveText("White: slide a stone along a line.");
  await table.play("d6-b6");
  await expect(table.status).toContainText("Draw in 10 moves");
  await table.play("b2-b4 b6-d6 b4-b2 d6-b6 b2-b4 b6-d6 b4-b2 d6-b6 b2-b4");
  await expect(table.status).toContainText("Draw after this move");
  await table.play("b6-d6");
  await expect(table.status).toHaveText("A draw. 50 moves were played without a mill.");
});
