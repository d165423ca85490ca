// Places where a browser gives the page less: plain HTTP on a home network, and a frame in
// another site's page. Every host name here leads to one of the test's own servers, on loopback.
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import config from "../playwright.config";
import { expect, test } from "./player";

const { launchOptions } = config.use;

const stones = (scope, color: string) => scope.locator(`[data-point][data-stone=${color}]`);

async function playOneMove(scope) {
  await scope.getByRole("button", { name: "Play", exact: true }).click();
  await scope.locator('[data-point="d6"]').click();
  await expect(stones(scope, "black")).toHaveCount(1);
}

/** Copies the game's link, and pastes it into another tab. */
async function expectCopying(page, scope) {
  for (const name of ["Menu", "Share", "Copy"]) {
    await scope.getByRole("button", { name, exact: true }).click();
  }
  await expect(scope.getByRole("status")).toHaveText("Copied.");
  const link = await scope.getByRole("textbox").inputValue();
  expect(link).toMatch(/^http:.*#./);
  const other = await page.context().newPage();
  await other.setContent("<textarea></textarea>");
  await other.getByRole("textbox").press("ControlOrMeta+V");
  await expect(other.getByRole("textbox")).toHaveValue(link);
}

test.describe("on plain HTTP", () => {
  test.use({ baseURL: process.env.MORRIS_URL?.replace("127.0.0.1", "morris.test") });

  test("a game is played, saved and copied", async ({ page, player }) => {
    await page.goto("./");
    const has = await page.evaluate(() => [
      isSecureContext,
      ...["serviceWorker", "clipboard", "locks"].map((api) => api in navigator),
    ]);
    expect(has).toEqual([false, false, false, false]);

    await playOneMove(page);
    const black = await player.points("[data-stone=black]");
    await page.reload();
    await player.expectStones("d6", black);
    await expectCopying(page, page);
  });
});

test.describe("in another site's frame", () => {
  // The guide's own markup. To a browser, localhost and 127.0.0.1 are two sites, both secure.
  const [frame] = readFileSync("../docs/hosting.md", "utf8").match(/<iframe.*?<\/iframe>/s);
  const server = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(`<!doctype html>${frame.replace(/https:[^"]*/, process.env.MORRIS_URL)}`);
  });
  const club = () => `http://localhost:${server.address().port}/`;
  test.beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
  test.afterAll(() => server.close().closeAllConnections());

  /** Visits that page in a profile of its own: browsers differ in whether a frame gets storage. */
  async function visit(storage: boolean, act) {
    const profile = test.info().outputPath("profile");
    mkdirSync(`${profile}/Default`, { recursive: true });
    writeFileSync(
      `${profile}/Default/Preferences`,
      JSON.stringify({ profile: { cookie_controls_mode: storage ? 0 : 1 } }),
    );
    // The headless shell reads no preferences.
    const args = [...launchOptions.args, ...(storage ? [] : ["--disable-local-storage"])];
    const context = await chromium.launchPersistentContext(profile, { ...launchOptions, args });
    try {
      const [page, faults] = [await context.newPage(), []];
      page.on("pageerror", (error) => faults.push(error.message));
      await page.goto(club());
      await act(page, page.frameLocator("iframe"));
      expect(faults).toEqual([]);
    } finally {
      await context.close();
    }
  }

  test("a game is played, saved and copied", () =>
    visit(true, async (page, game) => {
      await playOneMove(game);
      await page.reload();
      await expect(stones(game, "white")).toHaveAttribute("data-point", "d6");
      await expect(stones(game, "black")).toHaveCount(1);
      await expectCopying(page, game);
    }));

  test("with its storage blocked, a game is played, and the page says that it is not saved", () =>
    visit(false, async (_, game) => {
      await game.getByRole("button", { name: "Play", exact: true }).click();
      await expect(game.getByRole("status")).toContainText("This browser is not saving");
      await game.locator('[data-point="d6"]').click();
      await expect(stones(game, "black")).toHaveCount(1);
    }));
});
