import { report, test } from "./inspector";
import { expect, languages } from "./player";

test("the help is readable in every language, and passes axe in every look", async ({
  inspector,
  page,
}) => {
  for (const tag of languages) {
    await page.goto(tag === "en" ? "help.html" : `help-${tag}.html`);
    await inspector.checkTexts("help", [tag]);
  }
  await page.goto("help.html");
  await inspector.checkInsets("help");
  await inspector.checkLooks("help");
  await inspector.resize({ width: 960, height: 640 });
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    report(await inspector.violations(), `the ${colorScheme} help on a desktop`);
  }
});

test.describe("without scripts, on the smallest phone", () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 568 } });

  test("the front page leads to the help, its sections and the licences", async ({ page }) => {
    await page.goto("./");
    await page.locator('noscript a[href="help.html"]').click();
    await page.waitForURL("help.html");
    const drawn = await page
      .getByRole("img")
      .evaluateAll((images) => images.map((image) => image.naturalWidth > 0));
    expect(new Set(drawn)).toEqual(new Set([true]));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

    const contents = page.getByRole("navigation").getByRole("link");
    await expect(contents).toHaveCount(8);
    for (const link of await contents.all()) {
      await link.click();
      await expect(page.locator(":target h2")).toContainText(await link.innerText());
      await expect(page.locator(":target h2")).toBeInViewport();
      await expect(page.getByRole("link", { name: "Back to the game" })).toBeInViewport();
    }

    await page.getByRole("link", { name: "Licences" }).click();
    for (const holder of ["The Morris authors", "The Go Authors", "preact", "@preact/signals"]) {
      await expect(page.locator("body")).toContainText(holder);
    }
  });
});
