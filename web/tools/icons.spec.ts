// Draws the pictures in public/: the icons from src/icon.svg, and each language's preview from the built page.
import { readdirSync, readFileSync } from "node:fs";
import { test } from "@playwright/test";

const icon = readFileSync("src/icon.svg", "utf8");
const wood = /<rect [^>]*fill="(#\w+)"/.exec(icon)?.[1];

// A system that cuts its own shape out of an icon needs wood to the edges, and room around the board.
for (const { name, side, margin, background } of [
  { name: "icon-192", side: 192, margin: 0, background: "none" },
  { name: "icon-512", side: 512, margin: 0, background: "none" },
  { name: "icon-maskable", side: 512, margin: 64, background: wood },
]) {
  test(name, async ({ page }) => {
    await page.setViewportSize({ width: side, height: side });
    await page.setContent(`<body style="margin: ${margin}px; background: ${background}">${icon}`);
    await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
  });
}

const card = `
  .options, .language, .loading-bar { display: none }
  .start { grid-template: "picture title" 630px / 560px 1fr; gap: 40px; max-width: none; padding: 0 40px 0 44px }
  .start header { align-self: center; margin: 0 }
  .start h1 { margin-bottom: 20px; padding: 0; font-size: 82px; text-wrap: balance }
  .tagline { font-size: 36px; text-wrap: balance }`;

for (const file of readdirSync("src/messages").filter((name) => name.endsWith(".json"))) {
  const tag = file.replace(".json", "");
  test.describe(() => {
    test.use({ locale: tag, viewport: { width: 1200, height: 630 }, bypassCSP: true });

    test(`preview-${tag}`, async ({ page }) => {
      await page.goto("./");
      await page.locator(".grain").first().waitFor();
      await page.addStyleTag({ content: card });
      await page.screenshot({
        path: `public/preview${tag === "en" ? "" : `-${tag}`}.jpg`,
        quality: 80,
      });
    });
  });
}
