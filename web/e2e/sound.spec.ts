import { expect, phone, positions, test } from "./table";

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
  table,
  page,
}) => {
  await table.open({ start: positions.sliding });
  await table.tap("g4", "g7");
  const mill = await listen(page);
  await table.tap("b2");
  const capture = await listen(page);
  await table.tap("e5", "e4");
  const step = await listen(page);
  expect(new Set([mill, capture, step]).size).toBe(3);

  await table.press("Undo");
  await table.tap("e5", "e4");
  expect(await listen(page)).toBe(step);
});

test("mute is remembered", async ({ table, page }) => {
  await table.open({});
  await table.press("Menu");
  await page.getByRole("checkbox", { name: "Sound" }).uncheck();
  await page.reload();
  await table.ready();
  await table.tap("d6");
  await table.press("Menu");
  await page.getByRole("checkbox", { name: "Sound" }).check();
  await page.keyboard.press("Escape");
  await table.tap("f4");
  await page.waitForFunction(() => felt.length > 0);
  await page.waitForTimeout(400);
  expect(await page.evaluate("felt.length"), "moves felt").toBe(1);
});
