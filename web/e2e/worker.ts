// All that the tests know of the worker in which the computer thinks.
import type { Page } from "@playwright/test";
import { expect } from "./player";

/**
 * Waits for the computer, as White, to open the game, and gives its worker. Before that move the
 * one worker on show may be the one that helps the page to load, or may not have run its script.
 */
export async function workerAfterOpening(page: Page) {
  await expect(page.locator("[data-stone=white]")).toHaveCount(1);
  await expect.poll(() => page.workers().length).toBe(1);
  return page.workers()[0];
}
