// The exported site on the plainest of hosts: under a sub-path, with no compression, caching,
// ranges or security headers. The download budgets are measured on what that host sends.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";

const startBudget = 80_000;
const playBudget = 1_200_000;
const subPath = "/games/morris/";
const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

let folder: string;
let host: {
  offers: (name: string) => boolean;
  inflates: boolean;
  sent: Buffer[];
  strays: string[];
};

const server = createServer((request, response) => {
  const path = new URL(request.url, "http://host").pathname;
  const name = path.slice(subPath.length) || "index.html";
  if (!path.startsWith(subPath)) host.strays.push(path);
  if (!path.startsWith(subPath) || !existsSync(join(folder, name))) {
    response.writeHead(404).end();
  } else if (host.offers(name)) {
    const content = readFileSync(join(folder, name));
    host.sent.push(content);
    if (host.inflates && name.endsWith(".gz")) response.setHeader("Content-Encoding", "gzip");
    response.setHeader("Content-Type", types[extname(name)] ?? "application/octet-stream");
    response.end(content);
  } // Anything else is never answered, like a download that has yet to arrive.
});

const address = () => `http://127.0.0.1:${server.address().port}${subPath}`;
const total = (files) => files.reduce((sum, file) => sum + file.length, 0);

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "morris-export-"));
  execFileSync("go", ["run", "../cmd/morris", "export", folder, "--tables", join(folder, "none")]);
  await once(server.listen(0, "127.0.0.1"), "listening");
});

test.beforeEach(() => {
  host = { offers: () => true, inflates: false, sent: [], strays: [] };
});

test.afterEach(() => {
  server.closeAllConnections();
  expect(host.strays, "requests outside the sub-path").toEqual([]);
});

test.afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

async function playOneMove(page) {
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.locator('[data-point="d6"]').click();
  await expect(page.locator('[data-point][data-stone="black"]')).toHaveCount(1);
}

test("the start screen shows within its budget", async ({ page }) => {
  const index = readFileSync(join(folder, "index.html"), "utf8");
  host.offers = (name) => name === "index.html" || index.includes(`"${name}"`);
  await page.goto(address(), { waitUntil: "commit" });
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  const bytes = total(host.sent.map((file) => gzipSync(file)));
  console.log(`    ${bytes} bytes, gzipped, before the start screen`);
  expect(bytes).toBeLessThanOrEqual(startBudget);
});

test("a game is played within its budget, before any table arrives", async ({ page }) => {
  host.offers = (name) => !name.startsWith("tables/");
  await page.goto(address());
  await playOneMove(page);
  console.log(`    ${total(host.sent)} bytes to play`);
  expect(total(host.sent)).toBeLessThanOrEqual(playBudget);
});

test("a host may send .gz files as an encoding", async ({ page }) => {
  host.inflates = true;
  await page.goto(address());
  await playOneMove(page);
});

test("the exported pages enforce their policy, and keep to it", async ({ page }) => {
  const violations = [];
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) violations.push(message.text());
  });
  await page.goto(`${address()}help.html`);
  await page.getByRole("link", { name: "Back to the game" }).click();
  await playOneMove(page);
  expect(violations).toEqual([]);

  await page.evaluate(() => {
    const script = document.createElement("script");
    script.textContent = "document.title = 'an inline script ran'";
    document.head.append(script);
  });
  await expect.poll(() => violations).toHaveLength(1);
  await expect(page).toHaveTitle("Nine Men's Morris");
});
