// Playwright only runs these tests. It cannot drive a stock Firefox or WebKit, so each has a driver here.
import { defineConfig } from "@playwright/test";
import { webServer } from "../e2e/server";

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  projects: ["firefox", "webkit"].map((name) => ({ name, outputDir: `../test-results/${name}` })),
  webServer,
});
