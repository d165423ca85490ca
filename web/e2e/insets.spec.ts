// An iPhone lets the page reach under its notch, round corners and home bar.
import { expect, phone, test } from "./player";
import { tour } from "./tour";

const iPhones = {
  "on its side": { width: 812, height: 375, insets: { top: 0, right: 50, bottom: 21, left: 50 } },
  upright: { width: 390, height: 844, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
};

/** Runs in the page. Names what reaches into an inset, and cannot be scrolled out of it. */
function intruders(insets: Record<"top" | "right" | "bottom" | "left", number>): string[] {
  const { clientWidth, scrollHeight } = document.documentElement;
  const scrolls = (part: Element | null): boolean =>
    part !== null && (getComputedStyle(part).overflowY === "auto" || scrolls(part.parentElement));
  return Array.from(
    document.querySelectorAll("h1, p, a, button, label, select, .board, .tray, .moments"),
  )
    .filter((part) => part.checkVisibility() && !part.closest(".unseen, .moments > *"))
    .filter((part) => {
      const { top, right, bottom, left } = part.getBoundingClientRect();
      const across = Math.min(left - insets.left, clientWidth - insets.right - right);
      const down = Math.min(
        top + scrollY - insets.top,
        scrollHeight - insets.bottom - bottom - scrollY,
      );
      return across < -0.5 || (down < -0.5 && !scrolls(part.parentElement));
    })
    .map((part) => `${part.localName}.${part.className} ${part.textContent?.slice(0, 20)}`);
}

test.use(phone);
test.describe.configure({ timeout: 240_000 });

test("every screen keeps clear of the insets of an iPhone", async ({ player, page }) => {
  const browser = await page.context().newCDPSession(page);
  await tour(player, async (screen) => {
    // A page that does not ask for the whole screen is kept clear by the browser.
    if ((await page.locator("meta[content*='viewport-fit=cover']").count()) === 0) return;
    for (const [held, { insets, ...size }] of Object.entries(iPhones)) {
      await browser.send("Emulation.setSafeAreaInsetsOverride", { insets });
      await player.resize(size);
      await player.atRest();
      expect.soft(await page.evaluate(intruders, insets), `${screen}, ${held}`).toEqual([]);
    }
  });
});
