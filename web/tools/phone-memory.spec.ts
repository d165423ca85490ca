// Measures whether the page grows over many games.
import { phone, test } from "../e2e/player";
import { processKB, report } from "./measuring";

test.use(phone);

test("memory over 200 games against Easy", async ({ player, page, browser }) => {
  await page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (action, millis) => wait(action, millis < 1200 ? 0 : millis);
  });
  await player.begin("Easy");
  const tab = await page.context().newCDPSession(page);
  for (let games = 20; games <= 200; games += 20) {
    await page.evaluate(playGames, 20);
    await page.waitForTimeout(1500);
    await tab.send("HeapProfiler.collectGarbage");
    const { usedSize } = await tab.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await tab.send("Memory.getDOMCounters");
    const memory = { heapKB: usedSize >> 10, processKB: await processKB(browser) };
    report(`${games} games`, { ...memory, nodes, jsEventListeners });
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
