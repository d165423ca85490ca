import { readFileSync } from "node:fs";
import { expect, save, Table, test } from "./table";

const fixture = readFileSync(
  new URL("../../internal/play/testdata/save-1.txt", import.meta.url),
  "utf8",
);

test("a closed tab loses nothing, not even a capture that is due", async ({ table, context }) => {
  await table.begin("2 players");
  await table.play("a7 a1 d7 d1 g7");
  await table.page.close();
  const again = new Table(await context.newPage());
  await again.page.goto("./");
  await again.expectPoints(".takeable", "a1 d1");
  await again.press("Undo");
  await again.press("Undo");
  await again.expectStones("a7 d7", "a1");
});

test("a save of version 1 opens, and the computer plays on after a reload", async ({
  table,
  page,
}) => {
  await table.open(fixture);
  await table.expectPoints(".takeable", "a7 d7 g1");
  await table.tap("g1");
  await page.reload();
  await expect(page.locator("[data-stone=white]")).toHaveCount(3);
});

test("a save that cannot be read is set aside with a message", async ({ table, page }) => {
  for (const [text, message] of [
    [save({ moves: "d6 d6" }), "was damaged"],
    ["morris-save 2\n", "from another version"],
  ]) {
    await table.open(text);
    await expect(table.status).toContainText(message);
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
      "morris.game.damaged": text,
    });
    await table.press("Play");
    await expect(table.status).toHaveText(/^You are White/);
  }
});

test("a full quota loses neither the last save nor one that cannot be read", async ({
  table,
  page,
}) => {
  const stored = (key) => page.evaluate((key) => localStorage.getItem(`morris.${key}`), key);
  await table.open({ moves: "d6" });
  await table.fillStorage();
  await table.tap("f4");
  await expect(table.status).toContainText("not saving");
  await page.reload();
  await table.expectStones("d6", "");

  const newer = (await stored("game")).replace("morris-save 1", "morris-save 2");
  await page.evaluate((save) => localStorage.setItem("morris.game", save), newer);
  await page.reload();
  await expect(table.status).toContainText("another version");
  expect([await stored("game"), await stored("game.damaged")]).toContain(newer);
});

test("blocked storage is mentioned, and the game goes on", async ({ table, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await table.begin("2 players");
  await expect(table.status).toContainText("This browser is not saving");
  await table.play("d6 d2");
  await table.press("Menu");
  const help = page.waitForEvent("popup");
  await page.getByRole("link", { name: "Help" }).click();
  await (await help).close();
  await page.keyboard.press("Escape");
  await table.press("Undo");
  await table.expectStones("d6", "");
});

test("two tabs show one game, and the computer answers once", async ({ table, context }) => {
  await table.open({ opponent: "easy" });
  const second = new Table(await context.newPage());
  await second.page.goto("./");
  await second.ready();
  await second.tap("d6");
  await expect(second.page.locator("[data-stone=black]")).toHaveCount(1);
  await table.expectStones("d6", await second.points("[data-stone=black]"));
  await table.press("Undo");
  await second.expectStones("", "");
});

test("a worker that crashes is replaced", async ({ table, page }) => {
  await table.open({ opponent: "medium" });
  await expect.poll(() => page.workers().length).toBe(1);
  await page.workers()[0].evaluate(() => {
    self.onmessage = () => {
      throw new Error("crash");
    };
  });
  const replaced = page.waitForEvent("worker");
  await table.tap("d6");
  await replaced;
  await expect(page.locator("[data-stone=black]")).toHaveCount(1);
});

test("the computer plays even if no worker will start", async ({ table, page }) => {
  await page.route("**/worker-*.js", (route) => route.abort());
  await table.open({ opponent: "hard" });
  await table.tap("d6");
  await expect(page.locator("[data-stone=black]")).toHaveCount(1);
});
