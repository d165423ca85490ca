import { execFileSync } from "node:child_process";
import { defineConfig } from "vitest/config";

// Fixtures hold dates. A thread cannot change its own time zone, so it is set here.
process.env.TZ = "UTC";

const goRoot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();

/** The page finds its files from the address of its script, which is the same for all once it is built. */
const scriptAddress = {
  name: "script-address",
  enforce: "pre" as const,
  transform: (code: string, file: string) =>
    /\/web\/src\/(?!.*\.test\.)/.test(file)
      ? code.replaceAll("import.meta.url", '"http://morris.test/assets/main.js"')
      : undefined,
};

// The unit tests lie beside their sources, and need no browser. Those in e2e are Playwright's.
export default defineConfig({
  plugins: [scriptAddress],
  oxc: { jsx: { importSource: "preact" } },
  resolve: { alias: { "go/wasm_exec": `${goRoot}/lib/wasm/wasm_exec.js` } },
  test: {
    include: ["src/**/*.test.{ts,tsx}"],
    environment: "happy-dom",
    environmentOptions: { happyDOM: { url: "http://morris.test/", width: 390, height: 844 } },
    setupFiles: ["testing/setup.ts"],
    // All files share one copy of the page's code and of Go's programs, which take seconds to load.
    pool: "threads",
    isolate: false,
    maxWorkers: 1,
    restoreMocks: true,
    unstubGlobals: true,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
