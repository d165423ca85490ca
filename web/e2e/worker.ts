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

/** Listens for the next question that a loaded page puts to a worker, and for the answer. */
export async function overhear(page: Page) {
  const heard = await page.evaluateHandle(() => {
    const heard = { asked: false, answered: false };
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (!(message instanceof WebAssembly.Module)) {
        heard.asked = true;
        this.addEventListener("message", () => Object.assign(heard, { answered: true }));
      }
      postMessage.call(this, message, ...rest);
    };
    return heard;
  });
  return {
    /** Moves a stopped clock on in small steps, and no further than the question. */
    async runUntilAsked() {
      while (!(await heard.jsonValue()).asked) await page.clock.runFor(50);
    },
    async answered() {
      await expect.poll(() => heard.jsonValue()).toMatchObject({ answered: true });
    },
  };
}
