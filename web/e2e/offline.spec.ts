import { createHash } from "node:crypto";
import { type Site, test } from "./host";
import { expect, Player } from "./player";

test.use({ serviceWorkers: "allow" });

/** Waits until the service worker has the whole site. */
const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Has the browser look for a new version, and gives the state in which that ends up. */
const fetchUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const next = registration.installing ?? registration.waiting;
    if (next.state === "installing")
      await new Promise((done) => next.addEventListener("statechange", done));
    return next.state;
  });

/** How many tabs the service worker knows of. It hears of a closed one a little later. */
const openTabs = (page) =>
  page
    .context()
    .serviceWorkers()
    .at(-1)
    .evaluate(async () => (await clients.matchAll({ includeUncontrolled: true })).length);

/** The site as a later release would be: every asset has another name, and the old ones are gone. */
function nextRelease(site: Site): Site {
  const rename = (text) => text.replace(/-([A-Z0-9]{8})\.(?=[a-z])/g, "-$1-next.");
  const next: Site = new Map();
  for (const [name, content] of site) {
    const isText = /\.(html|js|css)$/.test(name);
    next.set(rename(name), isText ? Buffer.from(rename(String(content))) : content);
  }
  const worker = String(next.get("sw.js")).replace(
    /\{"url":"([^"]+)","revision":"[^}]+\}/g,
    (_, url) => {
      const hash = createHash("sha256").update(next.get(url)).digest("base64");
      return JSON.stringify({ url, revision: hash.slice(0, 12), integrity: `sha256-${hash}` });
    },
  );
  return next.set("sw.js", Buffer.from(worker));
}

/** The releases whose assets a page has loaded. */
const releases = (page) =>
  page.evaluate(() => {
    const files = performance.getEntriesByType("resource").map(({ name }) => name);
    const assets = files.filter((name) => name.includes("/assets/"));
    return [...new Set(assets.map((name) => (name.includes("-next.") ? "next" : "first")))];
  });

test("after one visit everything works with the server gone", async ({ host, player, page }) => {
  await page.goto("./");
  await kept(page);
  host.stop();
  const failed = [];
  page.context().on("requestfailed", (request) => failed.push(request.url()));

  await page.goto("./?from=a-mail");
  await player.press("Lessons");
  await expect(page.getByRole("listitem")).toHaveCount(8);
  await player.press("Back");
  await player.press("Puzzles");
  await player.press("Solve it");
  await player.expectScreen("Today's puzzle");
  await player.ready();
  await page.goto("help.html");
  await expect(page.locator("img").first()).not.toHaveJSProperty("naturalWidth", 0);

  await page.goto("./");
  await player.press("More levels");
  await player.choose("Six men's", "Perfect");
  await player.press("Play");
  await player.ready();
  await player.tap("a1");
  await expect(player.status).toHaveText("Your turn: place a stone.");
  await player.press("Hint");
  await expect(page.locator(".hint-ring")).toBeVisible();
  await player.menu("Resign");
  await player.press("Review");
  await expect(page.locator(".source")).toHaveText("Exact");
  expect(failed.filter((url) => !/\.mtb$|sw\.js$/.test(url))).toEqual([]);

  const cached = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
  });
  const everything = [...host.site.keys()].filter((name) => name !== "sw.js");
  expect(cached.sort()).toEqual(everything.map((name) => `/games/morris/${name}`).sort());
});

test("the browser finds it installable", async ({ page, context }) => {
  await page.goto("./");
  const browser = await context.newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest.startUrl).toBe(page.url());
  for (const { url, sizes } of manifest.icons) {
    const png = await (await page.request.get(url)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(
    expect.arrayContaining(["192x192", "512x512"]),
  );
});

test("an update waits for a lone page to start, and keeps the game", async ({ host, player }) => {
  const { page } = player;
  await player.open({ moves: "d6" });
  await kept(page);
  await page.evaluate(() => Object.assign(window, { uninterrupted: true }));
  host.site = nextRelease(host.site);
  expect(await fetchUpdate(page)).toBe("installed");

  // The old page goes on, even to a screen that it has not loaded and the host no longer has.
  await player.tap("f4");
  await player.menu("Move list");
  await expect(player.button("1. d6")).toBeVisible();
  const second = new Player(await page.context().newPage());
  await second.page.goto("./");
  await second.ready();
  expect(await releases(second.page)).toEqual(["first"]);
  await second.page.close();
  await expect.poll(() => openTabs(page)).toBe(1);
  expect(await page.evaluate("uninterrupted")).toBe(true);
  expect(await releases(page)).toEqual(["first"]);

  host.stop();
  // The page gives an update only seconds to take over, which a busy machine can exceed. Playwright's
  // clock would hide the list of what was loaded, so the long timers are stretched instead.
  await page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (action, millis) => wait(action, millis > 1000 ? 100 * millis : millis);
  });
  await page.reload({ waitUntil: "commit" });
  await player.ready();
  await player.expectStones("d6", "f4");
  expect(await releases(page)).toEqual(["next"]);
});

test("a release that is half uploaded is not taken up", async ({ host, player, page }) => {
  await player.open({ moves: "d6" });
  await kept(page);
  host.site = nextRelease(host.site).set("index.html", host.site.get("index.html"));
  expect(await fetchUpdate(page)).toBe("redundant");
  await page.reload();
  await player.expectStones("d6", "");
  expect(await releases(page)).toEqual(["first"]);
});
