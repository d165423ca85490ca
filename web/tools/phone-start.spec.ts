// Measures a first visit and a return, and prints the figures. Run it on a quiet machine.
import { test } from "../e2e/host";
import { expect, Player } from "../e2e/player";
import { barePage, cheapPhone, median, report, slowDown } from "./measuring";

test.use(cheapPhone);

const visits = 5;
const range = (list: number[]) =>
  [Math.min(...list), median(list), Math.max(...list)].map(Math.round).join(" / ");

function reportRanges(name: string, runs: Record<string, number>[]) {
  const ranges = Object.keys(runs[0]).map((key) => [key, range(runs.map((run) => run[key]))]);
  report(`${name}, ms (least / median / most)`, Object.fromEntries(ranges));
}

/** Runs in the page: notes when the player lets go, and the frames that first show each thing. */
function watch() {
  const seen = { taps: [], white: [], black: [] };
  const note = (name) => requestAnimationFrame(() => setTimeout(() => name(performance.now())));
  const [stones, noted] = [new Set(), new Set()];
  const once = (name, shown) => {
    if (!shown || noted.has(name)) return;
    noted.add(name);
    note((time) => Object.assign(seen, { [name]: time }));
  };
  addEventListener("pointerup", (event) => seen.taps.push(event.timeStamp), true);
  new MutationObserver(() => {
    once("board", document.querySelector("[data-point]"));
    once("go", noted.has("board") && !document.querySelector(".loading-bar"));
    for (const { dataset } of document.querySelectorAll("[data-stone]")) {
      if (stones.has(dataset.point + dataset.stone)) continue;
      stones.add(dataset.point + dataset.stone);
      note((time) => seen[dataset.stone].push(time));
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
  window.seen = seen;
}

async function visit(context, address: string, rate: number) {
  const player = new Player(await context.newPage(), true);
  await player.page.addInitScript(watch);
  // The browser's own start is not the page's doing.
  await player.page.waitForTimeout(1000);
  await slowDown(player.page, rate);
  await player.page.goto(address, { waitUntil: "commit" });
  return player;
}

const firstPaint = async (page) =>
  (
    await page.waitForFunction(
      () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
    )
  ).jsonValue();

/** Presses Play at once, and then makes a move every two seconds until Go has long been there. */
async function playAtOnce(player: Player) {
  const { page } = player;
  await player.press("Play");
  await page.locator("[data-point]").first().waitFor();
  // Each is the count of taps so far, at a move's last.
  const moves: number[] = [];
  for (let taps = 1, due = Date.now(); moves.length < 6; due += 2000) {
    await page.waitForTimeout(Math.max(0, due - Date.now()));
    await page.locator(".game.place").waitFor();
    const free = (await player.points(":not([data-stone])")).split(" ");
    const point = free[Math.floor(free.length * Math.random())];
    await player.tap(point);
    taps++;
    await page.locator(`[data-point=${point}][data-stone]`).waitFor();
    const [victim] = (await player.points(".takeable")).split(" ");
    const takes = victim && (await page.locator(".game.take, .game.takeAny").count());
    if (takes) await player.tap(victim);
    if (takes) taps++;
    moves.push(taps);
  }
  await page.waitForTimeout(2000);
  const { taps, black, board, go } = await page.evaluate("seen");
  const waits = moves.map(
    (count) => black.find((time) => time > taps[count - 1]) - taps[count - 1],
  );
  expect(waits.every(Number.isFinite)).toBe(true);
  return { shown: await firstPaint(page), board, answered: black[0], go, wait: Math.max(...waits) };
}

for (const [name, rate, plain] of [
  ["morris serve", 1, false],
  ["morris serve, the processor slowed four times", 4, false],
  ["a host that compresses nothing", 1, true],
] as const) {
  test(`first visits, from ${name}`, async ({ browser, host }) => {
    const runs = [];
    while (runs.length < visits) {
      const fresh = await browser.newContext();
      runs.push(
        await playAtOnce(await visit(fresh, plain ? host.address : process.env.MORRIS_URL, rate)),
      );
      await fresh.close();
    }
    reportRanges("first visit", runs);
  });
}

for (const rate of [1, 4]) {
  test(`return visits, and a bare page, the processor at 1/${rate}`, async ({
    context,
    host,
    page,
    player,
  }) => {
    host.site = new Map(host.site).set("bare.html", Buffer.from(barePage));
    await page.goto(process.env.MORRIS_URL);
    await player.press("Play");
    await player.ready();
    await player.tap("d6");
    await expect(page.locator("[data-stone]")).toHaveCount(2);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.waitForTimeout(1000);
    await page.close();
    const runs = [];
    while (runs.length < visits) {
      const bare = (await visit(context, `${host.address}bare.html`, rate)).page;
      const least = await firstPaint(bare);
      await bare.close();
      const back = (await visit(context, process.env.MORRIS_URL, rate)).page;
      await back.waitForTimeout(3000);
      const { board, go } = await back.evaluate("seen");
      runs.push({ board, go, bare: least });
      await back.close();
    }
    reportRanges("return visit", runs);
  });
}
