import { fileURLToPath } from "node:url";
import type { PlaywrightTestConfig } from "@playwright/test";

/**
 * `morris serve`, on a port that the system picks, so that several checkouts can test at once.
 * Playwright hands the named group to its workers as $MORRIS_URL.
 */
export const webServer = {
  // The tables folder does not exist: the developer's own must not change a test.
  command: "go run ../cmd/morris serve --addr 127.0.0.1:0 --tables test-results/no-tables",
  cwd: fileURLToPath(new URL("..", import.meta.url)),
  wait: { stdout: /(?<morris_url>http:\/\/\S+)/ },
  gracefulShutdown: { signal: "SIGINT", timeout: 10_000 },
  timeout: 300_000,
} satisfies PlaywrightTestConfig["webServer"];
