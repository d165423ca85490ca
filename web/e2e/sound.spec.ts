import { expect, phone, positions, test } from "./player";

test.use(phone);

// Listens in on the real audio graph and the vibration motor.
test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    Object.assign(window, { heard: [], felt: [], audio: null });
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.audio = this;
      }
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      heard.push(this.frequency.value);
      start.call(this, when);
    };
    navigator.vibrate = (pattern) => felt.push(pattern) > 0;
  });
});

/** Lets every stone land, and gives what was felt and heard since the last time. */
async function noticed(page) {
  await page.clock.runFor(2000);
  return page.evaluate("({ felt: felt.splice(0), heard: heard.splice(0) })");
}

/** Expects one short vibration, and gives the pitches that came with it. */
async function listen(page) {
  const { felt, heard } = await noticed(page);
  expect(felt).toHaveLength(1);
  expect(felt.flat().reduce((sum, millis) => sum + millis)).toBeLessThan(100);
  expect(heard).not.toEqual([]);
  return heard.join(" ");
}

test("a step, a mill and a capture each have a sound, Undo has none, and mute is remembered", async ({
  player,
  page,
}) => {
  await player.open({ start: positions.sliding });
  // The first tap opens the audio device, and nothing sounds until it is open.
  await player.tap("g4");
  await page.waitForFunction(() => audio?.state === "running");
  await player.tap("g7");
  await player.expectPoints(".takeable", "b2 e5");
  const mill = await listen(page);
  await player.tap("b2");
  await player.expectMover("black");
  const capture = await listen(page);
  await player.tap("e5", "e4");
  await player.expectMover("white");
  const step = await listen(page);
  expect(new Set([mill, capture, step]).size).toBe(3);

  await player.press("Undo");
  await player.expectMover("black");
  expect(await noticed(page)).toEqual({ felt: [], heard: [] });
  await player.tap("e5", "e4");
  await player.expectMover("white");
  expect(await listen(page)).toBe(step);

  const sound = page.getByRole("checkbox", { name: "Sound" });
  await player.changeOptions(() => sound.uncheck());
  await page.reload();
  await player.ready();
  await player.play("d6-d5");
  await player.expectMover("black");
  expect(await noticed(page)).toEqual({ felt: [], heard: [] });
  await player.changeOptions(() => sound.check());
  await player.play("e4-e5");
  await player.expectMover("white");
  expect((await noticed(page)).felt).toHaveLength(1);
});
