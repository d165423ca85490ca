// The download budgets are measured on what a plain host sends.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { cloudflarePages, githubPagesToFirefox, test, without } from "./host";
import { expect, Player } from "./player";

const startBudget = 80_000;
const playBudget = 1_200_000;

const total = (files) => files.reduce((sum, file) => sum + file.length, 0);

async function playOneMove(player: Player) {
  await player.page.locator(".start .primary").click();
  await player.point("d6").click();
  await expect(player.page.locator('[data-point][data-stone="black"]')).toHaveCount(1);
}

test("the start screen works within its budget", async ({ host, player, page }) => {
  const index = String(host.site.get("index.html"));
  host.offers = (name) => name === "index.html" || index.includes(`"${name}"`);
  await page.goto("./", { waitUntil: "commit" });
  await player.press("Options");
  await expect(player.option("Alternate")).toBeVisible();
  const bytes = total(host.sent.map((file) => gzipSync(file)));
  console.log(`    ${bytes} bytes, gzipped, before the start screen`);
  expect(bytes).toBeLessThanOrEqual(startBudget);
});

test.describe(() => {
  // It has the longest messages.
  test.use({ locale: "ru" });

  test("a game is played within its budget, before any table arrives", async ({ host, player }) => {
    host.offers = (name) => !name.startsWith("tables/");
    await player.page.goto("./");
    await playOneMove(player);
    await player.ready();
    console.log(`    ${total(host.sent)} bytes to play`);
    expect(total(host.sent)).toBeLessThanOrEqual(playBudget);
  });
});

test("a host may take a range from the gzipped file", async ({ host, morris, player, page }) => {
  const tables = test.info().outputPath("tables");
  execFileSync(morris, ["solve", "--max-stones", "6", "--tables", tables], { stdio: "pipe" });
  host.habits = githubPagesToFirefox;
  // Without these, only the large tables know three stones against three.
  host.site = without(host.site, /master\.bin|extracts/)
    .set("tables/nine-fly-50/0-0-9-9.mtb", readFileSync("testing/testdata/0-0-9-9.mtb"))
    .set("tables/nine-fly-50/3-3-0-0.mtb", readFileSync(`${tables}/nine-fly-50/3-3-0-0.mtb`));

  // White wins soonest with d1-d7.
  const start = "W../.W./.../....../B../..B/.WB w 0 0 0";
  await player.open({ opponent: "perfect", you: "black", start });
  await expect(player.point("d7")).toHaveAttribute("data-stone", "white");
  await player.expectMover("black");
  await expect(page.locator("[data-chip=white]")).toContainText("Perfect");
  await player.menu("Analysis board");
  await expect(page.locator(".source")).toHaveText("Exact");
});

test("the pages enforce their policy, on a host that sends .gz files as an encoding", async ({
  host,
  page,
}) => {
  host.inflates = true;
  const violations = [];
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) violations.push(message.text());
  });
  await page.goto("help.html");
  await page.getByRole("link", { name: "Back to the game" }).click();
  const player = new Player(page);
  await playOneMove(player);
  await player.ready();
  expect(violations).toEqual([]);

  await page.evaluate(() => {
    const script = document.createElement("script");
    script.textContent = "document.title = 'an inline script ran'";
    document.head.append(script);
  });
  await expect.poll(() => violations).toHaveLength(1);
  await expect(page).toHaveTitle("Nine Men's Morris");
});

test("missing tables are told from ignored ranges", async ({ host, player, page }) => {
  host.habits = cloudflarePages;
  await page.goto("./#ladder");
  await expect(player.option("Unbeatable")).toBeAttached();
  await expect(page.getByText("Perfect is off")).toHaveCount(0);

  const table = readFileSync("testing/testdata/0-0-9-9.mtb");
  host.site = new Map(host.site).set("tables/nine-fly-50/0-0-9-9.mtb", table);
  await page.reload();
  await expect(page.getByText("this host cannot send parts")).toBeVisible();
});

test("when a file is missing the page says so, and can try again", async ({
  host,
  player,
  page,
}) => {
  // It answers for a missing file with its index page, which is harder to notice than an error.
  host.habits = cloudflarePages;
  const whole = host.site;
  const expectFailure = (names: RegExp) =>
    expect(player.status, `without ${names}`).toContainText("could not be loaded");

  // Try again reloads the page for these, so one is mended as the next goes missing.
  let retry: () => Promise<unknown> = () => page.goto("./#puzzles");
  for (const names of [/json\.gz/, /later.*js$/, /-later-/, /later.*css/, /wasm/]) {
    host.site = without(whole, names);
    await retry();
    await expectFailure(names);
    retry = () => Promise.all([page.waitForEvent("load"), player.press("Try again")]);
  }
  host.site = whole;
  await player.press("Try again");
  await expect(player.button("All puzzles")).toBeVisible();

  host.site = without(whole, /puzzles\.txt/);
  await page.reload();
  await expectFailure(/puzzles\.txt/);
  host.site = whole;
  await player.press("Try again");
  await expect(player.button("All puzzles")).toBeVisible();
});
