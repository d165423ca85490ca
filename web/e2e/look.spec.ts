import { test as inspect } from "./inspector";
import { expect, positions, test } from "./player";

/** Screen sizes, each with the least width that its board must have. */
const screens = [
  [320, 568, 300],
  [375, 553, 310], // a phone with its browser bars showing
  [390, 844, 370],
  [844, 390, 365],
  [820, 1180, 780],
  [1440, 900, 760],
];

inspect(
  "at every size the board is large, stays put, and nothing scrolls",
  async ({ inspector, player, page }) => {
    const overflow = () =>
      page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight);
      });
    await player.open({ start: "WW./.W./.../.....W/.../B../B.. w 1 1 0" });
    for (const [width, height, least] of screens) {
      await inspector.resize({ width, height });
      const board = await page.locator(".board").boundingBox();
      expect(board.width).toBeGreaterThanOrEqual(least);
      for (const part of [".board", ".tray", ".chips", ".controls", "[role=status]"]) {
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.999 });
      }
      await player.play("g7xa1");
      await expect(player.status).toContainText("White wins");
      expect(await page.locator(".board").boundingBox()).toEqual(board);
      expect(await overflow()).toBe(0);
      await player.menu("Undo");
      await player.menu("Home");
      await expect(player.button("Play")).toBeVisible();
      expect(await overflow()).toBe(0);
      await player.press("Back to your game");
      await player.ready();
    }
  },
);

test("both stones and the lines reach 3:1 against the wood, in every corner", async ({
  player,
  page,
}) => {
  await player.open({ start: "W.B/B.W/.../....../.../W.B/B.W w 0 0 0" });
  await player.atRest();
  const picture = (await page.locator(".board").screenshot()).toString("base64");
  const ratios = await page.evaluate(async (picture) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    /** The mean relative luminance of a square, in thousandths of the board. */
    const light = (x, y, side) => {
      const box = [x - side / 2, y - side / 2, side, side].map((n) => (n * image.width) / 1000);
      const { data } = canvas.getImageData(...box);
      const weights = [0.2126, 0.7152, 0.0722, 0];
      const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
      return (
        data.reduce((sum, c, i) => sum + weights[i % 4] * linear(c / 255), 0) / (data.length / 4)
      );
    };
    const ratio = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
    return [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ].flatMap(([across, down]) => {
      const at = (x, y, side) => light(500 + across * x, 500 + down * y, side);
      const wood = at(200, 322, 50);
      return [at(384, 384, 70), at(256, 256, 70), at(200, 384, 3)].map((part) => ratio(part, wood));
    });
  }, picture);
  expect(Math.min(...ratios)).toBeGreaterThanOrEqual(3);
});

test("takeable stones pulse, and reduced motion keeps every mark still", async ({
  player,
  page,
}) => {
  const running = () => page.evaluate(() => document.getAnimations().map((a) => a.animationName));
  await player.open({ start: positions.sliding, pending: "g4-g7" });
  await expect.poll(running).toContain("pulse");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(running).toEqual([]);
  // Any animation that starts from now on stands still, and so cannot end before it is seen.
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await player.press("Undo");
  await player.tap("g4", "g7");
  await player.expectPoints(".takeable", "b2 e5");
  await expect(page.locator(".mill")).toHaveCSS("opacity", "1");
  expect(await running()).toEqual([]);
});
