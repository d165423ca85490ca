// Measures whether the page grows over many games.
import { execFileSync } from "node:child_process";
import { phone, test } from "../e2e/player";
import { report } from "./phone";

test.use(phone);

test("memory over 200 games against Easy", async ({ player, page, browser }) => {
  await page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (action, millis) => wait(action, millis < 1200 ? 0 : millis);
  });
  await player.begin("Easy");
  const tab = await page.context().newCDPSession(page);
  const system = await browser.newBrowserCDPSession();
  for (let games = 20; games <= 200; games += 20) {
    await page.evaluate(playGames, 20);
    await page.waitForTimeout(1500);
    await tab.send("HeapProfiler.collectGarbage");
    const { usedSize } = await tab.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await tab.send("Memory.getDOMCounters");
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    // The page's process is the one that has worked hardest. It holds both copies of Go.
    const [{ id }] = processInfo
      .filter(({ type }) => type === "renderer")
      .sort((a, b) => b.cpuTime - a.cpuTime);
    const processKB = Number(execFileSync("ps", ["-o", "rss=", "-p", String(id)]));
    report(`${games} games`, { heapKB: usedSize >> 10, processKB, nodes, jsEventListeners });
  }
});

/** Runs in the page: plays at random, as fast as the page allows. */
async function playGames(count) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  for (let played = 0; played < count; await new Promise((done) => setTimeout(done, 0))) {
    if (all(".game.over").length > 0) {
      all(".offers .button")
        .find((it) => it.textContent === "Rematch")
        .click();
      played++;
    } else if (all(".game.wait").length === 0) {
      const choices = [".takeable", ".reachable", ".movable", ".point:not([data-stone])"]
        .map(all)
        .find((points) => points.length > 0);
      choices[Math.floor(choices.length * Math.random())].click();
    }
  }
}
