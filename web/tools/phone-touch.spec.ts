// Measures taps and drags beside a bare page's, and prints the figures. Run it on a quiet machine.
import { expect, type Player, positions, test } from "../e2e/player";
import { barePage, cheapPhone, median, report, slowDown } from "./measuring";

test.use(cheapPhone);

/** Gives the milliseconds from each of `play`'s presses to the frame that answers it. */
async function timeTaps(player: Player, play: () => Promise<void>) {
  const { page } = player;
  await slowDown(page);
  await page.evaluate(() => {
    window.taps = new Map();
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration, name } of list.getEntries()) {
        if (id && !name.startsWith("key")) taps.set(id, Math.max(duration, taps.get(id) ?? 0));
      }
    }).observe({ type: "event", durationThreshold: 16 });
  });
  // Looking at the page takes the same slow thread, so it must wait until the tap is answered.
  let count = 0;
  player.tapAt = async ({ x, y }) => {
    await player.endGesture();
    await page.waitForTimeout(300);
    await page.touchscreen.tap(x, y);
    count++;
    await page.waitForTimeout(400);
  };
  await play();
  const slow = await page.evaluate(() => [...taps.values()]);
  // The browser does not tell of a tap that took under 16 ms.
  const millis = Array.from({ length: count }, (_, i) => slow[i] ?? 16);
  report("ms", { taps: count, median: median(millis), most: Math.max(...millis) });
  report("in order", slow);
}

test("taps in four games against Hard", async ({ player, page }) => {
  await player.begin("Hard");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await timeTaps(player, async () => {
    for (let game = 0; game < 4; game++) {
      await player.playAimlessly();
      for (const name of ["Rematch", "Hint", "Restart"]) {
        const { x, y } = await player.button(name).boundingBox();
        await player.tapAt({ x: x + 20, y: y + 20 });
      }
    }
  });
});

test("taps on the bare page", async ({ player, page }) => {
  await page.setContent(barePage);
  await timeTaps(player, async () => {
    for (let i = 0; i < 20; i++) await player.tapAt({ x: 50 + 14 * i, y: 300 });
  });
});

/** Drags for ten seconds in all, at 60 touches a second, and counts the frames that were shown and dropped. */
async function countFrames(player: Player, browser, from, middle) {
  const { page } = player;
  await slowDown(page);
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
}

test("drags on the board", async ({ player, page, browser }) => {
  await player.open({ start: positions.flying });
  // As in any game, an earlier press has opened the sound.
  await player.tap("g4");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await countFrames(player, browser, await player.spot("d6"), await player.spot("b4"));
});

test("drags on the bare page", async ({ player, page, browser }) => {
  await page.setContent(barePage);
  await countFrames(player, browser, { x: 195, y: 300 }, { x: 100, y: 400 });
});
