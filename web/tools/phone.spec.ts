// Measures the page as on a cheap phone, and prints the figures. Run it on a quiet machine.
import { execFileSync } from "node:child_process";
import { expect, Player, phone, positions, test } from "../e2e/player";

test.use({ ...phone, deviceScaleFactor: 2, serviceWorkers: "allow" });

const report = (name, figures) => console.log(`    ${name}: ${JSON.stringify(figures)}`);

async function slowDown(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await browser.send("Network.enable");
  await browser.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
}

test("five first visits", async ({ context }) => {
  for (let visit = 0; visit < 5; visit++) {
    const fresh = await context.browser().newContext();
    const player = new Player(await fresh.newPage(), true);
    const { page } = player;
    // The browser's own start is not the page's doing.
    await page.waitForTimeout(1000);
    await slowDown(page);
    await page.goto("./", { waitUntil: "commit" });
    await page.waitForTimeout(2000);
    await expect(page.locator(".arrival")).toBeVisible();
    await player.press("Play");
    await player.ready();
    // The page shows nothing before the start screen, so that is its first content.
    const [start, game] = await page.evaluate(() => [
      performance.getEntriesByName("first-contentful-paint")[0].startTime,
      performance.now(),
    ]);
    report("ms", { start: Math.round(start), game: Math.round(game) });
    await fresh.close();
  }
});

test("taps, from the press to the frame that answers it", async ({ player, page }) => {
  await player.begin("Hard");
  await slowDown(page);
  await page.evaluate(() => {
    window.taps = new Map();
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries()) {
        if (id) taps.set(id, Math.max(duration, taps.get(id) ?? 0));
      }
    }).observe({ type: "event", durationThreshold: 16 });
  });
  // Looking at the page takes the same slow thread, so it must wait until the tap is answered.
  const tapAt = player.tapAt.bind(player);
  player.tapAt = async (spot) => {
    await page.waitForTimeout(300);
    await tapAt(spot);
    await page.waitForTimeout(400);
  };
  await player.playAimlessly();
  for (const name of ["Undo", "Hint", "Restart"]) {
    const { x, y } = await player.button(name).boundingBox();
    await player.tapAt({ x: x + 20, y: y + 20 });
  }
  const millis = await page.evaluate(() => [...taps.values()]);
  const sorted = millis.toSorted((a, b) => a - b);
  report("ms", { taps: sorted.length, median: sorted[sorted.length >> 1], most: sorted.at(-1) });
  report("in order", millis);
});

test("drags, at 60 touches a second", async ({ player, page, browser }) => {
  await player.open({ start: positions.flying });
  await slowDown(page);
  const [from, middle] = [await player.spot("d6"), await player.spot("b4")];
  await browser.startTracing(page, {
    categories: ["disabled-by-default-devtools.timeline.frame", "blink.user_timing"],
  });
  for (let drag = 0; drag < 5; drag++) {
    await player.pressAt(from);
    await page.waitForTimeout(100);
    await page.evaluate(() => performance.mark("drag"));
    for (let i = 1, began = performance.now(); i <= 120; i++) {
      const share = Math.sin((Math.PI * i) / 120);
      void player.moveTo({
        x: from.x + 120 * Math.sin(i / 19),
        y: from.y + 2 * share * (middle.y - from.y),
      });
      await new Promise((done) => setTimeout(done, began + (1000 * i) / 60 - performance.now()));
    }
    await page.evaluate(() => performance.mark("drop"));
    await player.fingers("touchCancel");
    await page.waitForTimeout(400);
  }
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const marks = events.filter(({ name }) => name === "drag" || name === "drop");
  const dragging = ({ ts }) => marks.filter((mark) => mark.ts < ts).length % 2 === 1;
  const frames = {};
  for (const event of events) {
    const frame = event.args?.frame_reporter ?? event.args?.chrome_frame_reporter;
    if (
      event.name === "PipelineReporter" &&
      frame &&
      event.pid === marks[0].pid &&
      dragging(event)
    ) {
      frames[frame.state] = (frames[frame.state] ?? 0) + 1;
    }
  }
  expect(frames).not.toEqual({});
  report("frames", frames);
});

test.describe(() => {
  test.use({ deviceScaleFactor: 1 });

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
});

/** Runs in the page: plays at random, as fast as the page allows. */
async function playGames(count) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  for (let played = 0; played < count; await new Promise((done) => setTimeout(done, 0))) {
    if (all(".game.over").length > 0) {
      all(".offers .primary")[0].click();
      played++;
    } else if (all(".game.wait").length === 0) {
      const choices = [".takeable", ".reachable", ".movable", ".point:not([data-stone])"]
        .map(all)
        .find((points) => points.length > 0);
      choices[Math.floor(choices.length * Math.random())].click();
    }
  }
}
