// Further pages for a test, which share nothing with its own but the server.
import type { BrowserContextOptions } from "@playwright/test";
import { test as base, expect, Player } from "./player";

const desktop = { viewport: { width: 1024, height: 640 }, hasTouch: false, isMobile: false };

type Open = (address: string, look?: BrowserContextOptions) => Promise<Player>;

export const test = base.extend<{ device: Open }>({
  /** Opens an address on a device with storage of its own. */
  device: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (address, look = {}) => {
      const context = await browser.newContext({ ...desktop, ...look });
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      await page.goto(address);
      return new Player(page, look.hasTouch);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});
