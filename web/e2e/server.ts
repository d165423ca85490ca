import type { PlaywrightTestConfig } from "@playwright/test";
import { morrisCommand } from "./programs";

/**
 * `morris serve`, on a port that the system picks, so that several checkouts can test at once.
 * Playwright hands the named group to its workers as $MORRIS_URL.
 */
export const webServer = {
  // It has an empty folder: the developer's own tables and games must not change a test.
  command: `own=$(mktemp -d); trap 'rm -rf "$own"' EXIT INT
    "$MORRIS" serve --addr 127.0.0.1:0 --tables "$own/tables" --data "$own"`,
  env: { MORRIS: morrisCommand() },
  wait: { stdout: /(?<morris_url>http:\/\/\S+)/ },
  gracefulShutdown: { signal: "SIGINT", timeout: 10_000 },
} satisfies PlaywrightTestConfig["webServer"];
