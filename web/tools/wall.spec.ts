// Measures a wall of 32 boards on a slow processor, and photographs walls into shots/. Run it on a quiet machine.
import { test } from "../e2e/killable-server";
import { expect } from "../e2e/player";
import { RemoteClass } from "../e2e/remote-class";
import { report } from "./measuring";

test.use({ viewport: { width: 1920, height: 1080 } });

const firstNames =
  "Amara Bo Çağla Diego Eleanor Farid Grace Hugo Ines Jakub Kwame Leonie Maximilian Noor Olga Pedro";
const names = (count: number) =>
  ["", " B", " Kovács", " W"]
    .flatMap((end) => firstNames.split(" ").map((it) => it + end))
    .slice(0, count);

/** Runs in the page. The browser reports only tasks of 50 ms or more, and one such shows that it does. */
async function watchTasks() {
  window.tasks = [];
  await new Promise((seen) => {
    new PerformanceObserver((found) => {
      seen(tasks.push(...found.getEntries().map(({ duration }) => Math.round(duration))));
    }).observe({ type: "longtask" });
    setTimeout(() => {
      for (const until = performance.now() + 60; performance.now() < until; );
    });
  });
  tasks.length = 0;
}

for (const size of [7, 30, 64]) {
  test(`a wall of ${size} players`, async ({ player, page, device, server }) => {
    await server.start();
    await page.goto(`${server.address}#room=new`);
    await player.press("Create");
    await player.press("Settings");
    await player.chooseRow("The wall on another computer");
    const link = await page.locator(".link-card textarea").inputValue();
    const { page: wall } = await device(link, { viewport: page.viewportSize() });
    const photograph = (name) => wall.screenshot({ path: `shots/wall-${size}-${name}.png` });
    const pupils = await RemoteClass.join(page, names(size));
    await wall.locator(".loading-bar").waitFor({ state: "detached" });
    await wall.getByText(`Members: ${size}`).waitFor();
    await photograph("lobby");

    const browser = await wall.context().newCDPSession(wall);
    await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await wall.evaluate(watchTasks);
    const measure = async (name) =>
      report(`${name}, tasks of 50 ms or more`, await wall.evaluate(() => tasks.splice(0)));
    const stones = (count) =>
      expect(wall.locator(".wall-boards circle:not(.last)")).toHaveCount(count * (size >> 1));
    await player.press("Back");
    await player.press("New tournament");
    await player.press("Start");
    await page.locator("[data-standing]").first().waitFor();
    const room = page.url();
    await page.goto("about:blank");
    await expect(wall.locator(".wall-boards > li")).toHaveCount(size >> 1);
    await measure("the first round's start");
    const moves = await pupils.play(14);
    await stones(14);
    await measure(`${moves} placements`);
    await measure(`${await pupils.play(40)} further moves`);
    for (const name of names(size >> 2)) await pupils.resign(name);
    await wall.locator(".ended").first().waitFor();
    await photograph("round");
    await wall.evaluate(() => tasks.splice(0));
    for (const name of names(size)) await pupils.resign(name);
    await wall.getByText("Round 2 of").waitFor();
    await stones(0);
    await measure("the results and the second round's start");

    await page.goto(room);
    await player.press("End the tournament");
    await player.press("End the tournament");
    await wall.locator(".podium").waitFor();
    await photograph("end");
  });
}
