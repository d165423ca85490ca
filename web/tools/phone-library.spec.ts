// Measures Home, Progress, an export and an import with 10,000 games, and prints the figures. Run it on a quiet machine.
import { readFileSync } from "node:fs";
import { test } from "../e2e/host";
import { Player } from "../e2e/player";
import { fixture } from "../testing/fixtures";
import { cheapPhone, median, report, shown } from "./measuring";

test.use(cheapPhone);

const [games, visits] = [10_000, 5];

/** Runs in the page: fills the library with copies of the games that it has. */
async function multiply(count: number) {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open("morris"));
  const store = database.transaction("games", "readwrite").objectStore("games");
  const some = await done(store.getAll());
  const requests = Array.from({ length: count - some.length }, (_, i) => {
    const { version, game } = some[i % some.length];
    const id = crypto.randomUUID();
    return store.put({ version, game: { ...game, id, changed: game.changed - 1e9 - 1e5 * i } }, id);
  });
  await done(requests.at(-1));
}

/** Runs in the page: notes the longest task, and the first frame that shows each thing. */
function watch() {
  window.seen = { longestTask: 0 };
  new PerformanceObserver((tasks) => {
    seen.longestTask = Math.max(seen.longestTask, ...tasks.getEntries().map((it) => it.duration));
  }).observe({ type: "longtask" });
  addEventListener(
    "pointerup",
    ({ timeStamp }) => Object.assign(seen, { tapped: timeStamp }),
    true,
  );
  new MutationObserver(() => {
    for (const part of [".start", ".diagnosis"]) {
      if (part in seen || !document.querySelector(part)) continue;
      seen[part] = undefined;
      requestAnimationFrame(() =>
        setTimeout(() => Object.assign(seen, { [part]: performance.now() })),
      );
    }
  }).observe(document, { subtree: true, childList: true });
}

/** Returns the milliseconds from choosing a file until its games are in the library. */
async function importFile(player: Player, buffer: Buffer) {
  const { page } = player;
  await page.goto("./#open");
  const began = performance.now();
  const file = { name: "games.txt", mimeType: "text/plain", buffer };
  await page.locator("input[type=file]").setInputFiles(file);
  await player.press("Import into My games");
  await shown(page, "[role=status]", "were added");
  return Math.round(performance.now() - began);
}

async function fillLibrary(player: Player) {
  await importFile(player, Buffer.from(fixture("export-2-reviews.txt")));
  await player.page.evaluate(multiply, games);
}

test("an export and an import", async ({ host: _, player, page, browser, baseURL }) => {
  await fillLibrary(player);
  await page.goto("help.html");
  await page.goto("./#games");
  await player.button("Export all").waitFor();
  const [began, download] = [performance.now(), page.waitForEvent("download")];
  await player.press("Export all");
  const file = readFileSync(await (await download).path());
  const exported = Math.round(performance.now() - began);
  const imported = await importFile(new Player(await browser.newPage({ baseURL })), file);
  report(`${games} games of ${file.length} bytes, ms`, { exported, imported });
});

test("ten thousand games", async ({ host: _, player, page }) => {
  await fillLibrary(player);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.addInitScript(watch);

  const seenOnce = async (part: string) =>
    (await page.waitForFunction((it) => seen[it] && seen, part)).jsonValue();
  const runs = [];
  for (let visit = 0; visit < visits; visit++) {
    await page.goto("help.html");
    await page.goto("./#start");
    await player.button("Take the lesson").waitFor();
    const home = await seenOnce(".start");
    await player.press("Progress");
    const tab = await seenOnce(".diagnosis");
    await page.reload();
    const reloaded = await seenOnce(".diagnosis");
    runs.push({
      "Home shows": home[".start"],
      "its longest task": home.longestTask,
      "Progress shows after its tab is pressed": tab[".diagnosis"] - tab.tapped,
      "and after a reload": reloaded[".diagnosis"],
    });
  }
  const medians = Object.keys(runs[0]).map((key) => [
    key,
    Math.round(median(runs.map((run) => run[key]))),
  ]);
  report(`${games} games, ms`, Object.fromEntries(medians));
});
