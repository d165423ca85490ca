// What the measurements share: a cheap phone, the barest page that could be played on it, and figures.
import { execFileSync } from "node:child_process";
import type { Browser, Page } from "@playwright/test";
import { phone } from "../e2e/player";

export const cheapPhone = { ...phone, deviceScaleFactor: 2, serviceWorkers: "allow" } as const;

export const report = (name, figures) => console.log(`    ${name}: ${JSON.stringify(figures)}`);

export const median = (list: number[]) => list.toSorted((a, b) => a - b)[list.length >> 1];

/** Waits for some text in an element. It looks every frame, where a locator may be half a second late. */
export async function shown(page: Page, selector: string, text = "") {
  const found = ([selector, text]) =>
    Array.from(document.querySelectorAll(selector)).some((it) => it.textContent.includes(text));
  await page.waitForFunction(found, [selector, text]);
}

/** The memory of the page's process, with its workers. It is the process that has worked hardest. */
export async function processKB(browser: Browser) {
  const system = await browser.newBrowserCDPSession();
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  await system.detach();
  const [{ id }] = processInfo
    .filter(({ type }) => type === "renderer")
    .sort((a, b) => b.cpuTime - a.cpuTime);
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(id)]));
}

/** A link of 1.6 Mbit/s and 150 ms, and a processor that is `rate` times slower. */
export async function slowDown(page: Page, rate = 4) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate });
  await browser.send("Network.enable");
  await browser.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
}

/** One disc, which jumps to a tap and follows a drag. No page can do better on this machine. */
export const barePage = `<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0; height: 100vh; touch-action: none">Bare
<div style="width: 40px; height: 40px; border-radius: 50%; background: #000; will-change: transform"></div>
<script>
  onpointermove = onpointerup = ({ x, y }) => {
    document.querySelector("div").style.transform = "translate(" + x + "px, " + y + "px)";
  };
</script>`;
