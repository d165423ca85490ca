// The clock of a game on one device, by a page whose time the test moves.
import { expect, test } from "./player";
import { overhear } from "./worker";

async function begin(player, control: string, ...choices: string[]) {
  await player.page.clock.install();
  await player.page.goto("./");
  await player.press("Options");
  await player.page.getByRole("combobox", { name: "Clock" }).selectOption(control);
  await player.choose(...choices);
  await player.press("Play");
  await player.ready();
}

const expectTimes = (player, ...times) =>
  expect(player.page.locator(".chip-time")).toHaveText(times);

test("two players' clocks run only while the board is in view, and a flag ends the game", async ({
  player,
  page,
}) => {
  await begin(player, "1 min + 2 s", "2 players");
  await player.stopClock();
  await player.play("d6 f4");
  await expectTimes(player, "1:00", "1:00");
  await page.clock.runFor(10_000);
  await player.tap("d6"); // A refused move costs nothing more.
  await expectTimes(player, "0:50", "1:00");
  await player.tap("b4");
  await page.clock.runFor(5000);
  await expectTimes(player, "0:52", "0:55");

  await player.menu("New game");
  await player.button("Play").waitFor();
  await page.clock.fastForward(600_000);
  await player.press("Back to your game");
  await page.clock.runFor(5000);
  await expectTimes(player, "0:52", "0:50");
  expect(
    await page.evaluate(() => dispatchEvent(new Event("pagehide")) && localStorage["morris.game"]),
  ).toContain("clock 60+2 52000 50000");
  await page.clock.fastForward(600_000);
  await page.evaluate(() => dispatchEvent(new Event("pageshow")));
  await page.clock.runFor(49_999);
  await expectTimes(player, "0:52", "0:01");
  await page.clock.runFor(1);
  await expect(player.status).toHaveText("White wins! Black ran out of time.");

  await page.clock.resume();
  await player.menu("Share");
  expect(await player.shared("Record")).toMatch(
    /\[TimeControl "60\+2"]\n\[Termination "time forfeit"]/,
  );
  await player.press("Back");
  await player.press("Rematch");
  await expectTimes(player, "1:00", "1:00");
});

test("the computer has a clock too, and Undo takes a flag back with its clock", async ({
  player,
  page,
}) => {
  await begin(player, "3 min + 2 s", "Easy");
  for (let moves = 0; moves < 2; moves++) {
    await player.tapEmpty();
    await expect(page.locator("[data-stone=black]")).toHaveCount(moves + 1);
  }
  const [, computers] = /clock 180\+2 \d+ (\d+)/.exec(
    await page.evaluate(() => localStorage["morris.game"]),
  );
  expect(Number(computers)).toBeLessThanOrEqual(182_000);
  await page.clock.fastForward(182_000);
  await expect(player.status).toHaveText("The computer wins. Your time ran out.");
  await player.press("Undo");
  await expect(player.status).toContainText("Your turn");
  await expect(page.locator(".chip-time")).toHaveCount(0);
  await player.press("Restart");
  await expectTimes(player, "3:00", "3:00");
});

test("the computer is charged for no pause of the page's", async ({ player, page }) => {
  await begin(player, "1 min + 2 s", "Easy");
  await player.stopClock();
  for (const stones of [1, 2]) {
    const search = await overhear(page);
    await player.tapEmpty();
    await search.runUntilAsked();
    await search.answered();
    await page.clock.runFor(1000);
    await expect(page.locator("[data-stone=black]")).toHaveCount(stones);
  }
  // The search ran while the clock stood, but for the last step towards it.
  const [, left] = /clock 60\+2 \d+ (\d+)/.exec(
    await page.evaluate(() => localStorage["morris.game"]),
  );
  expect(Number(left)).toBeGreaterThanOrEqual(61_950);
});
