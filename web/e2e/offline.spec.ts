// The service worker. src/app/offline.test.ts tests when a page lets an update take over.
import { createHash } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import { cloudflarePages, netlify, type Site, test, without } from "./host";
import { expect, Player } from "./player";

test.use({ serviceWorkers: "allow", reducedMotion: "reduce" });

/** Waits until the service worker has the whole site. */
const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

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

/** Runs in the page: sends a message to the version that is waiting, and gives its answer. */
async function askUpdate(message: string) {
  const { port1, port2 } = new MessageChannel();
  (await navigator.serviceWorker.getRegistration()).waiting.postMessage(message, [port2]);
  return (await new Promise((onmessage) => Object.assign(port1, { onmessage }))).data;
}

/** How many tabs the service worker knows of. It hears of a closed one a little later. */
const openTabs = (page) =>
  page
    .context()
    .serviceWorkers()
    .at(-1)
    .evaluate(async () => (await clients.matchAll({ includeUncontrolled: true })).length);

/** The site as a later release would be: every asset has another name, and the old ones are gone. */
function nextRelease(site: Site): Site {
  const rename = (text) =>
    text
      .replace(/-([A-Z0-9]{8})\.(?=[a-z])/g, "-$1-next.")
      .replace(/(data-seal="|\.html","revision":")\w/g, "$1next");
  const next: Site = new Map();
  for (const [name, content] of site) {
    const isText = /\.(html|js|css)$/.test(name);
    next.set(rename(name), isText ? Buffer.from(rename(String(content))) : content);
    // A catalogue names its second part.
    if (/^assets\/\w\w-\w+\.json\.gz$/.test(name))
      next.set(rename(name), gzipSync(rename(String(gunzipSync(content)))));
  }
  const worker = String(next.get("sw.js")).replace(
    /\{"url":"([^"]+)","revision":"[^"]+","integrity":"[^"]+"\}/g,
    (_, url) => {
      const hash = createHash("sha256").update(next.get(url)).digest("base64");
      return JSON.stringify({ url, revision: hash.slice(0, 12), integrity: `sha256-${hash}` });
    },
  );
  return next.set("sw.js", Buffer.from(worker));
}

/** Drops files from the offline copy. An update that fails leaves those that it has fetched. */
const forget = (page, names: RegExp) =>
  page.evaluate(async (names) => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const file of await cache.keys()) if (names.test(file.url)) await cache.delete(file);
  }, names);

/** The releases whose assets a page has loaded. */
const releases = (page) =>
  page.evaluate(() => {
    const files = performance.getEntriesByType("resource").map(({ name }) => name);
    const assets = files.filter((name) => name.includes("/assets/"));
    return [...new Set(assets.map((name) => (name.includes("-next.") ? "next" : "first")))];
  });

/**
 * The page gives an update only seconds to take over, which a busy machine can exceed. From the next
 * load on, its long timers never fire. Playwright's clock would hide the list of what was loaded.
 */
const stopLongTimers = (page) =>
  page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (action, millis) => (millis > 1000 ? 0 : wait(action, millis));
  });

test("after one visit everything works with the server gone", async ({ host, player, page }) => {
  await page.goto("./");
  await cached(page);
  host.stop();
  const failed = [];
  page.context().on("requestfailed", (request) => failed.push(request.url()));

  await page.goto("./?from=a-mail");
  await player.press("Progress");
  await page.locator(".diagnosis").waitFor();
  await player.press("Learn");
  await player.row("Three in a row takes a stone").waitFor();
  await player.press("Puzzles");
  await player.expectScreen("Today's puzzle");
  await player.ready();
  await page.goto("help.html");
  await expect(page.locator("img").first()).not.toHaveJSProperty("naturalWidth", 0);

  await page.goto("./");
  await player.choose("Six men's");
  await player.chooseLevel("Perfect");
  await player.press("Play");
  await player.ready();
  await player.tap("a1");
  await expect(player.status).toHaveText("Your turn: place a stone.");
  await player.press("Hint");
  await expect(page.locator(".hint-ring")).toBeVisible();
  await player.menu("Resign");
  await player.press("Resign");
  await player.press("Review");
  await expect(page.locator(".source")).toHaveText("Exact");
  expect(failed.filter((url) => !/\.mtb$|sw\.js|start-/.test(url))).toEqual([]);

  const copy = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
  });
  const leftOut =
    /^sw\.js$|^live\.json$|unbeatable[^/]*\/\d|extracts|master-|start-|preview|invitation|\.br$/;
  const foreign = /\b(de|es|fr|hu|it|pt|ru|tr)[-.]/;
  const everything = [...host.site.keys()].filter((it) => !leftOut.test(it) && !foreign.test(it));
  expect(copy.sort()).toEqual(everything.map((name) => `/games/morris/${name}`).sort());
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
  await cached(page);
  await page.evaluate(() => Object.assign(window, { uninterrupted: true }));
  host.site = nextRelease(host.site);
  expect(await fetchUpdate(page)).toBe("installed");

  // Being asked whether the page is alone must not make it take over.
  expect(await page.evaluate(askUpdate, "am I alone?")).toBe(true);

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
  const waiting = async () => (await navigator.serviceWorker.getRegistration()).waiting?.state;
  expect(await page.evaluate(waiting)).toBe("installed");
  expect(await page.evaluate("uninterrupted")).toBe(true);
  expect(await releases(page)).toEqual(["first"]);

  host.stop();
  await stopLongTimers(page);
  await page.reload({ waitUntil: "commit" });
  await player.ready();
  await player.expectStones("d6", "f4");
  expect(await releases(page)).toEqual(["next"]);
});

/** What a host may have in the middle of an upload, given the old release and the new. */
const halfUploads: Record<string, (old: Site, next: Site) => Site> = {
  "the WebAssembly missing": (_, next) => without(next, /wasm/),
  "the old index page": (old, next) => new Map(next).set("index.html", old.get("index.html")),
  "an old help page": (old, next) => new Map(next).set("help.html", old.get("help.html")),
  "half a page": (_, next) =>
    new Map(next).set("help.html", next.get("help.html").subarray(0, 5000)),
  "a page missing": (_, next) => without(next, /help\.html/),
};

const hosts = {
  // It answers for a missing file with an error, as a plain host does, and rewrites every page.
  Netlify: netlify,
  // It answers with its index page, which the browser may then keep for good under an asset's name.
  "Cloudflare Pages": { ...cloudflarePages, cachesAssets: true },
};

for (const [name, habits] of Object.entries(hosts)) {
  test(`on ${name}, only a whole release is taken up, and works offline`, async ({
    host,
    player,
    page,
  }) => {
    host.habits = habits;
    await player.open({ moves: "d6" });
    await cached(page);
    const [old, next] = [host.site, nextRelease(host.site)];
    for (const [fault, upload] of Object.entries(halfUploads)) {
      await forget(page, /-next\.|=next/);
      host.site = upload(old, next);
      expect(await fetchUpdate(page), fault).toBe("redundant");
    }
    await page.reload();
    await player.expectStones("d6", "");
    expect(await releases(page)).toEqual(["first"]);

    host.site = next;
    expect(await fetchUpdate(page)).toBe("installed");
    host.stop();
    await stopLongTimers(page);
    await page.reload({ waitUntil: "commit" });
    await player.ready();
    await player.menu("Move list");
    await expect(player.button("1. d6")).toBeVisible();
    expect(await releases(page)).toEqual(["next"]);

    // The host has rewritten or redirected the links between pages.
    await page.goto("index.html#start");
    await page.getByRole("link", { name: "Help" }).click();
    await expect(page).toHaveTitle(/Help/);
    await page.goto("help");
    await page.getByRole("link", { name: "Back to the game" }).click();
    await player.expectStones("d6", "");
  });
}
