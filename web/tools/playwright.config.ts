// Measurements and drawing, which the scripts in package.json run by hand.
import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

// WebAssembly must be compiled as a player's browser would.
const { args, ...launch } = tests.use.launchOptions;
const launchOptions = { ...launch, args: args.filter((it) => !it.startsWith("--js-flags")) };

export default defineConfig({
  ...tests,
  testDir: ".",
  outputDir: "../test-results",
  workers: 1,
  timeout: 0,
  use: { ...tests.use, launchOptions },
});
