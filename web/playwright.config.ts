import { defineConfig } from "@playwright/test";
import { findProgram } from "./e2e/programs";
import { webServer } from "./e2e/server";

// The headless shell takes half the time.
const chromiums = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

const args = [
  "--disable-quic",
  // Keeping these two services in the browser's own process saves a tenth of the time.
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
  // No page lives long enough to gain from optimising its WebAssembly, or uses half of it.
  "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up --wasm-lazy-validation",
  // Under this name, a server on loopback counts as plain HTTP on a home network.
  "--host-resolver-rules=MAP morris.test 127.0.0.1",
  "--no-proxy-server",
];

export default defineConfig({
  testDir: "e2e",
  outputDir: "test-results/chromium",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: process.env.MORRIS_URL,
    launchOptions: { executablePath: findProgram("CHROMIUM", chromiums), args },
    // Every frame is drawn in software, so the desktop is a small one.
    viewport: { width: 960, height: 640 },
    // Each test would fetch the whole site for offline use. Those that want it say so.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  webServer,
});
