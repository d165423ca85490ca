// Photographs every screen, and lays the pictures out on sheets in shots/, to be looked at.
import { test } from "../e2e/killable-server";
import { phone } from "../e2e/player";
import { roomTour } from "../e2e/room-tour";
import { tour } from "../e2e/tour";

for (const [name, look] of Object.entries({
  phone,
  small: { ...phone, viewport: { width: 320, height: 568 }, colorScheme: "dark" },
  zoomed: { viewport: { width: 640, height: 360 }, forcedColors: "active", colorScheme: "dark" },
  desktop: { viewport: { width: 1440, height: 900 } },
})) {
  test.describe(() => {
    test.use({ ...look, actionTimeout: 20_000 });

    test(name, async ({ player, page, browser, server }) => {
      const pictures = [];
      const photograph = async () => {
        const picture = await page.screenshot({ animations: "disabled" });
        pictures.push(`<img src="data:image/png;base64,${picture.toString("base64")}">`);
      };
      await tour(player, photograph);
      await page.goto("help.html");
      await photograph();
      await server.start();
      await roomTour(player, server.address, photograph);
      const { width, height } = look.viewport;
      const [across, shown] = width < height ? [5, width] : [3, 640];
      const each = width < height ? 10 : 9;
      const sheet = await browser.newPage({
        viewport: { width: across * (shown + 8), height: 100 },
        isMobile: false,
        forcedColors: "none",
      });
      for (let n = 1; pictures.length > 0; n++) {
        const style = `<style>body { margin: 0; background: #888 } img { float: left; width: ${shown}px; margin: 4px }</style>`;
        await sheet.setContent(style + pictures.splice(0, each).join(""));
        await sheet.screenshot({ path: `shots/${name}-${n}.png`, fullPage: true });
      }
    });
  });
}
