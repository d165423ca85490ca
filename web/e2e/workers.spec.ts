// The computer's real workers.
import { expect, test } from "./player";
import { workerAfterOpening } from "./worker";

test("the computer plays on when its worker crashes, is ended by Undo or will not load", async ({
  player,
  page,
}) => {
  await player.open({ opponent: "medium", you: "black" });
  const worker = await workerAfterOpening(page);
  await worker.evaluate(() => {
    self.onmessage = () => {
      throw new Error("crash");
    };
  });
  const replaced = page.waitForEvent("worker");
  await player.tapEmpty();
  const second = await replaced;
  await expect(page.locator("[data-stone=white]")).toHaveCount(2);

  await second.evaluate(() => {
    self.asked = new Promise((resolve) => Object.assign(self, { onmessage: resolve }));
  });
  await page.route("**/worker-*.js", (route) => route.abort());
  await player.tapEmpty();
  await second.evaluate(() => self.asked.then(() => {}));
  await Promise.all([second.waitForEvent("close"), player.press("Undo")]);

  await player.tapEmpty();
  await expect(page.locator("[data-stone=white]")).toHaveCount(3);
});
