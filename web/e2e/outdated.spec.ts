// Chromium stands in for older browsers here, with features taken away.
import { expect, test } from "./player";

const needs = /Chrome 111, Firefox 115, Safari 16\.4/;

const lacks = {
  "Safari 16.3": "delete window.DecompressionStream",
  "Firefox 114": "delete Array.prototype.toSorted",
  "Chrome 110": "CSS.supports = () => false",
  "a browser with WebAssembly switched off": "delete window.WebAssembly",
};

for (const [browser, script] of Object.entries(lacks)) {
  test(`${browser} is told what the game needs, and nothing else`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(needs);
    await expect(page.locator("main")).toHaveCount(0);
  });
}

for (const [locale, words] of Object.entries({
  "de-AT": "zu alt",
  hu: "túl régi",
  fi: "too old",
})) {
  test.describe(() => {
    test.use({ locale });

    test(`a browser in ${locale} that cannot parse the page's modules is told`, async ({
      page,
    }) => {
      await page.addInitScript(lacks["Safari 16.3"]);
      await page.route(/(main|early)-\w+\.js/, (route) =>
        route.fulfill({ contentType: "text/javascript", body: "syntax of the future" }),
      );
      await page.goto("./");
      await expect(page.getByRole("alert")).toContainText(words);
      await expect(page.getByRole("alert")).toContainText(needs);
    });
  });
}
