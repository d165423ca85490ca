import { defineConfig } from "vitest/config";

// The unit tests lie beside their sources, and need no browser. Those in e2e are Playwright's.
export default defineConfig({ test: { include: ["src/**/*.test.ts"], testTimeout: 60_000 } });
