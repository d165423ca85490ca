import { expect, phone, positions, test } from "./player";

test.use(phone);

// Listens in on the real audio graph and the vibration motor.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    Object.assign(window, { heard: [], felt: [] });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      heard.push(this.frequency.value);
      start.call(this, when);
    };
    navigator.vibrate = (pattern) => felt.push(pattern) > 0;
  }),
);

/** Waits for a vibration, and gives the pitches that came with it. */
async function listen(page) {
  await page.waitForFunction(() => felt.length > 0);
  const [felt, heard] = await page.evaluate("[felt.splice(0), heard.splice(0)]");
  expect(felt.flat().reduce((sum, millis) => sum + millis)).toBeLessThan(100);
  expect(heard).not.toEqual([]);
  return heard.join(" ");
}

test("a step, a mill and a capture each have a sound, and Undo has none", async ({
  player,
  page,
}) => {
  await player.open({ start: positions.sliding });
  await player.tap("g4", "g7");
  const mill = await listen(page);
  await player.tap("b2");
  const capture = await listen(page);
  await player.tap("e5", "e4");
  const step = await listen(page);
  expect(new Set([mill, capture, step]).size).toBe(3);

  await player.press("Undo");
  await player.tap("e5", "e4");
  expect(await listen(page)).toBe(step);
});

test("mute is remembered", async ({ player, page }) => {
  await player.open({});
  await player.press("Menu");
  await page.getByRole("checkbox", { name: "Sound" }).uncheck();
  await page.reload();
  await player.ready();
  await player.tap("d6");
  await player.press("Menu");
  await page.getByRole("checkbox", { name: "Sound" }).check();
  await page.keyboard.press("Escape");
  await player.tap("f4");
  await page.waitForFunction(() => felt.length > 0);
  await page.waitForTimeout(400);
  expect(await page.evaluate("felt.length"), "moves felt").toBe(1);
});
