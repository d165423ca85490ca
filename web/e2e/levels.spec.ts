import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page, Request } from "@playwright/test";
import { expect, positions, test } from "./player";

/**
 * Collects what the page and its workers ask of tables/. The function that it returns waits for the
 * answer to every request so far, and gives each as "status name".
 */
function tableReads(page: Page) {
  const requests: Request[] = [];
  page.context().on("request", (it) => it.url().includes("/tables/") && requests.push(it));
  const read = async (request: Request) =>
    `${(await request.response())?.status()} ${request.url().split("/tables/")[1]}`;
  return () => Promise.all(requests.map(read));
}

test("Master's data is fetched once, and only when it is needed", async ({ player, page }) => {
  const reads = tableReads(page);
  const warnings: string[] = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  await player.open({ opponent: "medium" });
  await player.tap("d6");
  await expect(page.locator("[data-stone=black]")).toHaveCount(1);
  expect(await reads()).toEqual([]);
  await player.press("Hint");
  await player.press("Undo");
  await player.press("Hint");
  await expect(page.locator(".hint-ring")).toHaveCount(1);
  expect(await reads()).toEqual(["200 master.bin"]);
  expect(warnings).toEqual(["Service Worker registration blocked by Playwright"]);
});

test("Master plays before its data arrives, and says so", async ({ player, page }) => {
  await page.route("**/tables/master.bin", () => {});
  await player.open({ opponent: "master", you: "black" });
  await expect(page.locator("[data-stone=white]")).toHaveCount(1);
  await expect(player.status).toContainText("data has not arrived");
});

test("without nine men's tables, Perfect plays six men's only", async ({ player, page }) => {
  const reads = tableReads(page);
  await page.goto("./");
  const expectTop = async (name: string) => {
    await player.press("More levels");
    await expect(page.getByRole("radio").last()).toHaveAccessibleName(name);
    await expect(player.option(name)).toBeChecked();
    await player.press("Back");
  };
  await player.choose("Six men's");
  await player.climbTo("Perfect");
  await player.choose("Nine men's");
  await expectTop("Unbeatable");
  await page.getByLabel("Flying").uncheck();
  await expectTop("Master");
  await page.getByLabel("Flying").check();
  await expectTop("Unbeatable"); // A visit to other rules does not change the choice.
  await player.choose("Six men's");
  await player.press("Play");
  await player.ready();
  await player.fixChance();
  await player.tap("a1");
  await expect(player.status).toHaveText("Your turn: place a stone.");
  await player.playAimlessly();
  await expect(player.status).toContainText("The computer wins.");
  expect((await reads()).filter((read) => read.includes("six"))).toEqual(["200 six-fly-50.mtp"]);
});

test("Perfect is not named where Master would play", async ({ player, page }) => {
  await page.goto("./");
  await player.choose("Six men's");
  await page.getByLabel("Flying").uncheck();
  await player.climbTo("Perfect");
  // Play is pressed before the page knows about the tables.
  const asked = new Promise((hold) => page.route("**/*.mtb", hold, { times: 1 }));
  await player.choose("Nine men's");
  const request = await asked;
  await player.press("Play");
  await request.continue();
  await expect(page.locator("[data-chip=black]")).toContainText("Master");
  await expect(player.status).toContainText("so Master plays");
  await player.menu("New game");
  await player.press("More levels");
  await expect(player.option("Master")).toBeChecked();
});

test("the ladder's Play starts no game for two", async ({ player, page }) => {
  await page.goto("./");
  await player.choose("2 players");
  await player.press("More levels");
  await expect(player.option("Easy")).toBeChecked();
  await player.press("Play");
  await expect(page.locator("[data-chip=black]")).toContainText("Easy");
});

// The site has the real tables for three stones against three, and for the empty board, which is
// the one that shows a rule set to be solved.
const served = test.extend<object, { site: string }>({
  site: [
    async ({ morris }, use) => {
      const tables = mkdtempSync(join(tmpdir(), "morris-tables-"));
      execFileSync(morris, ["solve", "--max-stones", "6", "--tables", tables], { stdio: "pipe" });
      copyFileSync("testing/testdata/0-0-9-9.mtb", join(tables, "nine-fly-50", "0-0-9-9.mtb"));
      const server = spawn(morris, [
        "serve",
        "--no-live",
        "--addr",
        "127.0.0.1:0",
        "--tables",
        tables,
      ]);
      const [line] = await once(server.stdout, "data");
      await use(String(line).match(/http:\S+/)[0]);
      server.kill();
      rmSync(tables, { recursive: true });
    },
    { scope: "worker", timeout: 300_000 },
  ],
  baseURL: ({ site }, use) => use(site),
});

served.describe("with nine men's tables", () => {
  /** White, the computer, wins soonest with d1-d7. */
  const won = {
    opponent: "perfect",
    you: "black",
    start: "W../.W./.../....../B../..B/.WB w 0 0 0",
  };

  served("Perfect reads ranges of them", async ({ player, page }) => {
    const reads = tableReads(page);
    await player.open(won);
    await expect(player.point("d7")).toHaveAttribute("data-stone", "white");
    await player.expectMover("black");
    await expect(player.status).not.toContainText("could not read");
    expect(new Set((await reads()).filter((read) => read.includes("nine")))).toEqual(
      new Set(["206 nine-fly-50/0-0-9-9.mtb", "206 nine-fly-50/3-3-0-0.mtb"]),
    );
  });

  served(
    "a game against Perfect leaves Unbeatable ready to play offline",
    async ({ player, page }) => {
      const fetched = page.waitForResponse(/unbeatable\/\d/);
      await player.open({ ...won, start: positions.winning });
      await expect(player.status).toContainText("The computer wins.");
      await fetched;
    },
  );

  served(
    "Master moves when a read fails, and the status line says so",
    async ({ player, context }) => {
      await context.route(/\.mt[bp]$/, (route) => route.abort());
      await player.open(won);
      await expect(player.status).toContainText("Perfect could not read its tables");
      await player.expectMover("black");
      await expect(player.page.locator("[data-chip=white]")).toContainText("Master");
      await expect.poll(() => player.library()).toMatchObject([{ practice: true }]);
    },
  );

  served(
    "Perfect is offered beside Unbeatable, while the host sends ranges",
    async ({ player, page }) => {
      await page.goto("./");
      await player.press("More levels");
      await player.choose("Unbeatable", "Perfect");
      await page.route("**/*.mtb", (route) => route.abort());
      await player.press("Back");
      await player.press("Play");
      await expect(page.locator("[data-chip=black]")).toContainText("Unbeatable");
      await page.goto("./#ladder");
      await page.route("**/*.mtb", (route) =>
        route.fulfill({ path: "testing/testdata/0-0-9-9.mtb" }),
      );
      await page.reload();
      await expect(page.getByText("this host cannot send parts")).toBeVisible();
      await expect(player.option("Unbeatable")).toBeChecked();
      await expect(player.option("Perfect")).toHaveCount(0);
    },
  );
});
