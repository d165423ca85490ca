import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

test.describe("without scripts, on the smallest phone", () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 568 } });

  test("the front page leads to the help, and its contents to every section", async ({ page }) => {
    await page.goto("./");
    await page.locator('noscript a[href="help.html"]').click();
    const contents = page.getByRole("navigation").getByRole("link");
    await expect(contents).toHaveCount(8);
    for (const link of await contents.all()) {
      await link.click();
      await expect(page.locator(":target h2")).toContainText(await link.innerText());
      await expect(page.locator(":target h2")).toBeInViewport();
      await expect(page.getByRole("link", { name: "Back to the game" })).toBeInViewport();
    }
  });

  test("every diagram is drawn, and nothing is wider than the screen", async ({ page }) => {
    await page.goto("help.html");
    const drawn = await page
      .getByRole("img")
      .evaluateAll((images) => images.map((image) => image.naturalWidth > 0));
    expect(new Set(drawn)).toEqual(new Set([true]));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in the ${colorScheme} help`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("help.html");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

test("the help links to the licences of the bundled libraries", async ({ page }) => {
  await page.goto("help.html");
  await page.getByRole("link", { name: "Licences" }).click();
  for (const holder of ["The Morris authors", "The Go Authors", "preact", "@preact/signals"]) {
    await expect(page.locator("body")).toContainText(holder);
  }
});
