// The download budgets are measured on what a plain host sends.
import { gzipSync } from "node:zlib";
import { test } from "./host";
import { expect, Player } from "./player";

const startBudget = 80_000;
const playBudget = 1_200_000;

const total = (files) => files.reduce((sum, file) => sum + file.length, 0);

async function playOneMove(player: Player) {
  await player.page.locator(".start .primary").click();
  await player.point("d6").click();
  await expect(player.page.locator('[data-point][data-stone="black"]')).toHaveCount(1);
}

test("the start screen shows within its budget", async ({ host, player, page }) => {
  const index = String(host.site.get("index.html"));
  host.offers = (name) => name === "index.html" || index.includes(`"${name}"`);
  await page.goto("./", { waitUntil: "commit" });
  await expect(player.button("Play")).toBeVisible();
  const bytes = total(host.sent.map((file) => gzipSync(file)));
  console.log(`    ${bytes} bytes, gzipped, before the start screen`);
  expect(bytes).toBeLessThanOrEqual(startBudget);
});

test.describe(() => {
  // It has the longest messages.
  test.use({ locale: "hu" });

  test("a game is played within its budget, before any table arrives", async ({ host, player }) => {
    host.offers = (name) => !name.startsWith("tables/");
    await player.page.goto("./");
    await playOneMove(player);
    console.log(`    ${total(host.sent)} bytes to play`);
    expect(total(host.sent)).toBeLessThanOrEqual(playBudget);
  });
});

test("a host may send .gz files as an encoding", async ({ host, player }) => {
  host.inflates = true;
  await player.page.goto("./");
  await playOneMove(player);
});

test("the exported pages enforce their policy, and keep to it", async ({ page }) => {
  const violations = [];
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) violations.push(message.text());
  });
  await page.goto("help.html");
  await page.getByRole("link", { name: "Back to the game" }).click();
  await playOneMove(new Player(page));
  expect(violations).toEqual([]);

  await page.evaluate(() => {
    const script = document.createElement("script");
    script.textContent = "document.title = 'an inline script ran'";
    document.head.append(script);
  });
  await expect.poll(() => violations).toHaveLength(1);
  await expect(page).toHaveTitle("Nine Men's Morris");
});
