// Perfect, on a server that has real tables.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page, Request } from "@playwright/test";
import { test as base, expect } from "./player";

/**
 * Collects what the page and its workers ask of tables/. The function that it returns waits for the
 * answer to every request so far, and gives each as "status name".
 */
function tableReads(page: Page) {
  const requests: Request[] = [];
  page.context().on("request", (it) => it.url().includes("/tables/") && requests.push(it));
  const read = async (request: Request) =>
    `${(await request.response())?.status()} ${request.url().split("/tables/")[1]}`;
  return () => Promise.all(requests.map(read));
}

// The site has the real tables for three stones against three, and for the empty board, which is
// the one that shows a rule set to be solved.
const test = base.extend<object, { site: string }>({
  site: [
    async ({ morris }, use) => {
      const tables = mkdtempSync(join(tmpdir(), "morris-tables-"));
      execFileSync(morris, ["solve", "--max-stones", "6", "--tables", tables], { stdio: "pipe" });
      copyFileSync("testing/testdata/0-0-9-9.mtb", join(tables, "nine-fly-50", "0-0-9-9.mtb"));
      const server = spawn(morris, [
        "serve",
        "--no-live",
        "--addr",
        "127.0.0.1:0",
        "--tables",
        tables,
      ]);
      const [line] = await once(server.stdout, "data");
      await use(String(line).match(/http:\S+/)[0]);
      server.kill();
      rmSync(tables, { recursive: true });
    },
    { scope: "worker", timeout: 300_000 },
  ],
  baseURL: ({ site }, use) => use(site),
});

test("Perfect reads ranges of the tables, and is offered while the host sends them", async ({
  player,
  page,
}) => {
  const reads = tableReads(page);
  // White, the computer, wins soonest with d1-d7.
  await player.open({
    opponent: "perfect",
    you: "black",
    start: "W../.W./.../....../B../..B/.WB w 0 0 0",
  });
  await expect(player.point("d7")).toHaveAttribute("data-stone", "white");
  await player.expectMover("black");
  await expect(player.status).not.toContainText("could not read");
  expect(new Set((await reads()).filter((read) => read.includes("nine")))).toEqual(
    new Set(["206 nine-fly-50/0-0-9-9.mtb", "206 nine-fly-50/3-3-0-0.mtb"]),
  );

  await player.menu("Home");
  await player.press("More levels");
  await player.choose("Unbeatable", "Perfect");
  await page.route("**/*.mtb", (route) => route.abort());
  await player.press("Back");
  await player.press("Play");
  await expect(page.locator(".chips")).toContainText("Unbeatable");
  await page.goto("./#ladder");
  await page.route("**/*.mtb", (route) => route.fulfill({ path: "testing/testdata/0-0-9-9.mtb" }));
  await page.reload();
  await expect(page.getByText("this host cannot send parts")).toBeVisible();
  await expect(player.option("Unbeatable")).toBeChecked();
  await expect(player.option("Perfect")).toHaveCount(0);
});
