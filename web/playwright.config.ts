import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The browser named by $CHROMIUM, or else one on the PATH. The headless shell takes half the time. */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  const path = process.env.CHROMIUM ?? found;
  if (!path) {
    throw new Error("No Chromium on the PATH: install it, or set CHROMIUM to a browser's path.");
  }
  return path;
}

export default defineConfig({
  testDir: "e2e",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: process.env.MORRIS_URL,
    launchOptions: { executablePath: findChromium(), args: ["--disable-quic"] },
    // Each test would fetch the whole site for offline use. Those that want it say so.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  webServer: {
    // The system picks the port, so that several checkouts can test at once. Playwright
    // hands the named group to the workers, which read this file again, as $MORRIS_URL.
    // The tables folder does not exist: the developer's own must not change a test.
    command: "go run ../cmd/morris serve --addr 127.0.0.1:0 --tables test-results/no-tables",
    wait: { stdout: /(?<morris_url>http:\/\/\S+)/ },
    gracefulShutdown: { signal: "SIGINT", timeout: 10_000 },
    timeout: 300_000,
  },
});
