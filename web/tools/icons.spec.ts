// Draws the PNG icons in public/ from src/icon.svg.
import { readFileSync } from "node:fs";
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
