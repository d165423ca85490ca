// Chromium stands in for an older browser here. src/app/outdated.test.ts has each feature and language.
import { expect, test } from "./player";

test("an old browser shows only the notice, whether or not it can parse the page", async ({
  page,
}) => {
  const expectNotice = async () => {
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("too old");
    await expect(page.locator("main")).toHaveCount(0);
  };
  await page.addInitScript("delete window.DecompressionStream");
  await expectNotice();
  await page.route(/(main|early)-\w+\.js/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "syntax of the future" }),
  );
  await expectNotice();
});
