// Measures the top of the ladder in the page, and prints the figures. Run it on a quiet machine.
// $COMPACT names the tables folder of a compact export.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request, type Server } from "node:http";
import { expect, Player, test } from "../e2e/player";
import { processKB, report } from "./measuring";

const games = 4;

function spread(millis) {
  const sorted = millis.map(Math.round).sort((a, b) => a - b);
  return { moves: sorted.length, median: sorted[sorted.length >> 1], most: sorted.slice(-5) };
}

/** Runs in the page: notes how long each move of the computer's takes, and drops its pauses. */
function timeMoves() {
  const [wait, longestPause] = [setTimeout, 1100];
  window.setTimeout = (action, millis, ...rest) =>
    wait(action, millis <= longestPause ? 0 : millis, ...rest);
  window.millis = [];
  let began = null;
  new MutationObserver(() => {
    const waiting = document.querySelector(".game.wait");
    if (!waiting && began) millis.push(performance.now() - began);
    began = waiting ? (began ?? performance.now()) : null;
  }).observe(document, { subtree: true, attributeFilter: ["class"] });
}

/** Plays one game for the native Hard, in a new profile. The game begins after a pause for the data. */
async function playAgainst(opponent, you, { browser, morris, baseURL }) {
  const context = await browser.newContext({ baseURL });
  const player = new Player(await context.newPage());
  const { page } = player;
  await page.addInitScript(timeMoves);
  await player.open({ opponent, you });
  await page.waitForTimeout(5000);
  for (let mostMB = 0; ; ) {
    await page.locator(".game:not(.wait)").waitFor();
    mostMB = Math.max(mostMB, (await processKB(browser)) >> 10);
    const save = await page.evaluate(() => localStorage.getItem("morris.game"));
    const moves = save.match(/^moves ?(.*)$/m)[1];
    if (await page.locator(".result").isVisible()) {
      await expect(page.locator(".game")).not.toContainText("Master made");
      const millis = await page.evaluate(() => window.millis);
      await context.close();
      return { moves: moves.split(" "), millis, mostMB };
    }
    const input = `setoption name Level value hard\nposition startpos moves ${moves}\ngo\n`;
    const answer = execFileSync(morris, ["engine"], { input, encoding: "utf8" });
    await player.play(answer.match(/bestmove (\S+)/)[1]);
  }
}

async function measure(opponent, setting) {
  const played = [];
  for (let i = 0; i < games; i++) {
    played.push(await playAgainst(opponent, i % 2 ? "black" : "white", setting));
  }
  report(`${opponent}, ms`, spread(played.flatMap((game) => game.millis)));
  report(`${opponent}, MB`, Math.max(...played.map((game) => game.mostMB)));
  return played;
}

test("Unbeatable beside Master", async ({ browser, morris, baseURL }) => {
  for (const opponent of ["master", "unbeatable"])
    await measure(opponent, { browser, morris, baseURL });
});

/** Passes each request on after 50 ms. Throttling in the browser might miss a worker's. */
async function delayingProxy(address) {
  const proxy = createServer((from, to) => {
    const pass = () =>
      request(new URL(from.url, address), { headers: from.headers }, (answer) =>
        answer.pipe(to.writeHead(answer.statusCode, answer.headers)),
      ).end();
    setTimeout(pass, 50);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return proxy;
}

test.describe("from compact tables 50 ms away", () => {
  test.skip(!process.env.COMPACT);
  let server: ChildProcess;
  let proxy: Server;
  let baseURL: string;
  test.beforeAll(async ({ morris }) => {
    server = spawn(morris, [
      "serve",
      "--no-live",
      "--addr",
      "127.0.0.1:0",
      "--tables",
      process.env.COMPACT,
    ]);
    proxy = await delayingProxy(String((await once(server.stdout, "data"))[0]).trim());
    baseURL = `http://127.0.0.1:${proxy.address().port}/`;
  });
  test.afterAll(() => {
    proxy.close();
    server.kill("SIGINT");
  });

  test("Perfect", async ({ browser, morris }) => {
    await measure("perfect", { browser, morris, baseURL });
  });

  test("the review", async ({ browser, morris }) => {
    await review("Exact", { browser, morris, baseURL });
  });
});

test("the review without tables", async ({ browser, morris, baseURL }) => {
  await review("Estimated", { browser, morris, baseURL });
});

/** Reviews the first 60 moves of games between two middling levels, each in a new profile. */
async function review(source, { browser, morris, baseURL }) {
  const log = test.info().outputPath("match.txt");
  execFileSync(morris, ["match", "6", "7", "--games", "20", "--log", log], { stdio: "pipe" });
  const records = readFileSync(log, "utf8").match(/(?<=startpos moves )[^"]+/g);
  const long = records.map((it) => it.split(" ")).filter((moves) => moves.length > 60);
  for (const moves of long.slice(0, games)) {
    const player = new Player(await browser.newPage({ baseURL }));
    await player.open({ moves: moves.slice(0, 60).join(" "), opponent: "easy" });
    await player.menu("Resign");
    await player.press("Resign");
    const began = performance.now();
    const since = () => Math.round(performance.now() - began);
    await player.press("Review");
    await player.page.getByRole("slider").waitFor({ state: "attached" });
    await player.page
      .locator(".summary .move-card.better")
      .or(player.page.getByText("No move was found"))
      .waitFor();
    const summary = since();
    await player.page.getByRole("progressbar").waitFor({ state: "detached" });
    const [all, flagged] = [since(), await player.page.locator(".graph .dot").count()];
    report("a review of 60 moves, ms", { summary, all, flagged });
    await player.page.getByRole("slider").fill("16");
    await expect(player.page.locator(".source")).toHaveText(source);
    await player.page.close();
  }
}
