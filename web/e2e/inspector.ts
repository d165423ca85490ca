// Checks the screen on show at every size, in every language and in every look.
import AxeBuilder from "@axe-core/playwright";
import type { CDPSession, Page } from "@playwright/test";
import { misplacedTexts, overflowingParts, partsInInsets } from "./layout-faults";
import { test as base, catalogue, expect, languages } from "./player";

export const sizes = [
  { width: 1440, height: 900 },
  { width: 820, height: 1180 },
  { width: 844, height: 390 },
  { width: 390, height: 844 },
  { width: 320, height: 568 },
];

/** An iPhone lets the page reach under its notch, round corners and home bar. */
const iPhones = {
  "on its side": { width: 812, height: 375, insets: { top: 0, right: 50, bottom: 21, left: 50 } },
  upright: { width: 390, height: 844, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
};

const looks = {
  "in forced colours": { width: 1024, height: 700, colorScheme: "light", forcedColors: "active" },
  // A laptop's 1280 by 720, zoomed.
  "at 200% by night": { width: 640, height: 360, colorScheme: "dark", forcedColors: "none" },
  "on a small phone": { width: 320, height: 568, colorScheme: "light", forcedColors: "none" },
};

/** The rules of axe that go by colours or sizes. The others go by which elements are shown. */
const visualRules = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"];

export class Inspector {
  readonly #page: Page;
  readonly #browser: CDPSession;

  constructor(page: Page, browser: CDPSession) {
    this.#page = page;
    this.#browser = browser;
  }

  /** Expects every text to be whole, in its place and translated. The page is left in the last language. */
  async checkTexts(screen: string, tags: string[]) {
    for (const size of sizes) {
      await this.resize({ ...size, thumbnail: true });
      const found = await this.#page.evaluate(readInEach, tags);
      for (const { tag, faults, text } of found)
        report([...faults, ...untranslated(text, tag)], `${screen} in ${tag} at ${sizeName(size)}`);
    }
  }

  async checkInsets(screen: string) {
    for (const [held, { insets, ...size }] of Object.entries(iPhones)) {
      await this.#browser.send("Emulation.setSafeAreaInsetsOverride", { insets });
      await this.resize({ ...size, mobile: true, thumbnail: true });
      report(await this.#page.evaluate(partsInInsets, insets), `${screen} on an iPhone ${held}`);
    }
    await this.#browser.send("Emulation.setSafeAreaInsetsOverride", { insets: {} });
  }

  /** Expects the screen to fit and to pass axe. It is left on a small phone. */
  async checkLooks(screen: string) {
    const checked = new Set<string>();
    for (const [look, { width, height, ...media }] of Object.entries(looks)) {
      await this.#page.emulateMedia(media);
      await this.resize({ width, height, thumbnail: true });
      // All of axe's rules run only if this look shows other elements than those before it.
      const shown = await this.#page.evaluate(shownElements);
      const faults = await this.violations(checked.has(shown) ? visualRules : undefined);
      checked.add(shown);
      report([...faults, ...(await this.#page.evaluate(overflowingParts))], `${screen} ${look}`);
    }
    await this.resize(sizes.at(-1));
  }

  /** What axe finds, by some of its rules or by all. */
  async violations(runOnly?: string[]) {
    const options = { runOnly, resultTypes: ["violations"], selectors: false, preload: false };
    // The builder loads axe anew for every run, which takes longer than the run.
    const found =
      (await this.#page.evaluate(async (it) => (await window.axe?.run(it))?.violations, options)) ??
      (await new AxeBuilder({ page: this.#page }).options(options).setLegacyMode().analyze())
        .violations;
    return found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }

  /** Lays the page out at a size, and waits for the frame in which its scripts hear of that. */
  async resize({ width, height, mobile = false, thumbnail = false }) {
    await this.#browser.send("Emulation.setDeviceMetricsOverride", {
      ...{ width, height, mobile, deviceScaleFactor: 1 },
      // The window keeps its size and shows a thumbnail, which is far cheaper to draw.
      ...(thumbnail && { scale: 0.1, dontSetVisibleSize: true }),
    });
    await this.#page.evaluate(settleAt, { width, height });
  }
}

export const sizeName = ({ width, height }) => `${width}×${height}`;

/** Thousands of assertions would take longer than the checks, so only those that fail are made. */
export function report(faults: string[], place: string) {
  if (faults.length > 0) expect.soft(faults, place).toEqual([]);
}

/** For each language, the English messages that it has nowhere in those words. */
const onlyEnglish = new Map(
  languages.map((tag) => {
    const own = new Set([...Object.values(catalogue(tag)), "English"]);
    return [tag, new Set(Object.values(catalogue("en")).filter((text) => !own.has(text)))];
  }),
);

function untranslated(text: string, tag: string) {
  // A message that is missing shows as its id, and a value as its name.
  const ids = text.match(/\{\w+\}|\b[a-z]{3,}(\.[a-zA-Z]{3,})+/g) ?? [];
  const english = text.split("\n").filter((line) => onlyEnglish.get(tag).has(line));
  return [...ids, ...english].map((it) => `"${it}" is not translated`);
}

/** Runs in the page: waits until it has that size, and nothing is moving. */
async function settleAt({ width, height }) {
  const isMoving = (it) =>
    it.playState === "running" && it.effect.getTiming().iterations !== Infinity;
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (innerWidth !== width || innerHeight !== height || document.getAnimations().some(isMoving));
}

/** Runs in the page: gives a text that changes whenever an element is shown or hidden. */
function shownElements() {
  return [...document.body.querySelectorAll(":not(svg *)")]
    .map((it) => (it.checkVisibility({ visibilityProperty: true }) ? it.localName : ""))
    .join();
}

/** Runs in the page. */
async function readInEach(tags: string[]) {
  const found = [];
  for (const tag of tags) {
    await switchLanguage(tag);
    // biome-ignore lint/performance/useDomNodeTextContent: only what is on show counts
    found.push({ tag, faults: misplacedTexts(), text: document.body.innerText });
  }
  return found;
}

/** Runs in the page: chooses a language as another tab would, and waits until the page speaks it. */
async function switchLanguage(language: string) {
  const [key, root] = ["morris.settings", document.documentElement];
  if (root.lang === language) return;
  const { promise: spoken, resolve } = Promise.withResolvers();
  const observer = new MutationObserver(resolve);
  observer.observe(root, { attributeFilter: ["lang"] });
  const settings = JSON.parse(localStorage.getItem(key)) ?? { version: 1 };
  localStorage.setItem(key, JSON.stringify({ ...settings, language }));
  dispatchEvent(new StorageEvent("storage", { key }));
  await spoken;
  observer.disconnect();
}

/**
 * Runs in the page: has each catalogue fetched once, and from then on read without a task. A change of
 * language then gives the browser no chance to draw a frame, which would cost more than the check.
 */
function cacheCatalogues() {
  const [download, cache] = [fetch, new Map()];
  window.fetch = async (url, ...rest) => {
    if (!/assets\/\w\w-[\w-]+\.json\.gz$/.test(url)) return download(url, ...rest);
    if (!cache.has(url)) cache.set(url, await (await download(url)).bytes());
    const start = (stream) => {
      stream.enqueue(cache.get(url));
      stream.close();
    };
    return new Response(new ReadableStream({ start }));
  };
  Response.prototype.json = async function () {
    let text = "";
    const decoder = new TextDecoder();
    for await (const chunk of this.body) text += decoder.decode(chunk, { stream: true });
    return JSON.parse(text);
  };
}

/** Gives each test an inspector, and the page the two functions that it calls by name. */
export const test = base.extend<{ inspector: Inspector }>({
  // The inspector sets the size itself.
  viewport: null,
  reducedMotion: "reduce",
  inspector: async ({ page, context }, use) => {
    await page.addInitScript(cacheCatalogues);
    // Each change of language registers the service worker, and Playwright would log each refusal.
    await page.addInitScript("navigator.serviceWorker.register = async () => {}");
    await page.addInitScript(`Object.assign(window, {
      misplacedTexts: ${misplacedTexts}, switchLanguage: ${switchLanguage} })`);
    await use(new Inspector(page, await context.newCDPSession(page)));
  },
});
