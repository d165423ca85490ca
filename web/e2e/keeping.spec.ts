import { readFileSync } from "node:fs";
import { expect, Player, save, test } from "./player";
import { overhear, workerAfterOpening } from "./worker";

const fixture = readFileSync(
  new URL("../../internal/session/testdata/save-1.txt", import.meta.url),
  "utf8",
);

test("a closed tab loses nothing, not even a capture that is due", async ({ player, context }) => {
  await player.begin("2 players");
  await player.play("a7 a1 d7 d1 g7");
  await player.expectPoints(".takeable", "a1 d1");
  await player.page.close();
  const again = new Player(await context.newPage());
  await again.page.goto("./");
  await again.expectPoints(".takeable", "a1 d1");
  await again.press("Undo");
  await again.press("Undo");
  await again.expectStones("a7 d7", "a1");
});

test("a save of version 1 opens, and the computer plays on after a reload", async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.open(fixture);
  await player.expectPoints(".takeable", "a7 d7 g1");
  // The computer must not move before the reload.
  await player.stopClock();
  await player.tap("g1");
  await player.expectStones("a7 d7", "b6 d6 f6");
  await page.reload();
  await page.clock.resume();
  await expect(page.locator("[data-stone=white]")).toHaveCount(3);
});

test("a save that cannot be read is set aside with a message", async ({ player, page }) => {
  for (const [text, message] of [
    [save({ moves: "d6 d6" }), "was damaged"],
    ["morris-save 99\n", "from another version"],
  ]) {
    await player.open(text);
    await expect(player.status).toContainText(message);
    const stored = await page.evaluate(() => ({ ...localStorage }));
    // The game before may or may not have had the time to leave its view.
    expect({ ...stored, "morris.view": undefined }).toEqual({ "morris.game.damaged": text });
    await player.press("Play");
    await expect(player.status).toHaveText(/^You are White/);
  }
});

test("a full quota loses neither the last save nor one that cannot be read", async ({
  player,
  page,
}) => {
  const stored = (key) => page.evaluate((key) => localStorage.getItem(`morris.${key}`), key);
  await player.open({ moves: "d6" });
  await player.fillStorage();
  await player.tap("f4");
  await expect(player.status).toContainText("not saving");
  await page.reload();
  await player.expectStones("d6", "");

  const newer = (await stored("game")).replace(/morris-save \d/, "morris-save 9");
  await page.evaluate((save) => localStorage.setItem("morris.game", save), newer);
  await page.reload();
  await expect(player.status).toContainText("another version");
  expect([await stored("game"), await stored("game.damaged")]).toContain(newer);
});

test("blocked storage is mentioned, and the game goes on", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await player.begin("2 players");
  await expect(player.status).toContainText("This browser is not saving");
  await player.play("d6 d2");
  await player.press("Menu");
  const help = page.waitForEvent("popup");
  await page.getByRole("link", { name: "Help" }).click();
  await (await help).close();
  await page.keyboard.press("Escape");
  await player.press("Undo");
  await player.expectStones("d6", "");
});

test("two tabs show one game, and the computer answers once", async ({ player, context }) => {
  await context.clock.install();
  await player.open({ opponent: "easy" });
  const second = new Player(await context.newPage());
  await second.page.goto("./");
  await second.ready();
  await player.stopClock();
  const searches = [await overhear(player.page), await overhear(second.page)];
  await second.tap("d6");
  await player.expectStones("d6", "");
  for (const search of searches) {
    await search.runUntilAsked();
    await search.answered();
  }

  // Both tabs have an answer. The one in use plays its own, and the other's is never played.
  await context.clock.runFor(1000);
  await expect(second.page.locator("[data-stone=black]")).toHaveCount(1);
  await player.expectStones("d6", await second.points("[data-stone=black]"));
  await player.press("Undo");
  await second.expectStones("", "");
  await context.clock.runFor(10_000);
  for (const tab of [player, second]) await tab.expectStones("", "");
});

test("a worker that crashes is replaced", async ({ player, page }) => {
  await player.open({ opponent: "medium", you: "black" });
  const worker = await workerAfterOpening(page);
  await worker.evaluate(() => {
    self.onmessage = () => {
      throw new Error("crash");
    };
  });
  const replaced = page.waitForEvent("worker");
  await player.tapEmpty();
  await replaced;
  await expect(page.locator("[data-stone=white]")).toHaveCount(2);
});

test("the computer plays even if no worker will start", async ({ player, page }) => {
  await page.route("**/worker-*.js", (route) => route.abort());
  await player.open({ opponent: "hard" });
  await player.tap("d6");
  await expect(page.locator("[data-stone=black]")).toHaveCount(1);
});
