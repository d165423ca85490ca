import { expect, test } from "./player";

test.use({ locale: "de-AT" });

test("in an Austrian browser the game and its help are German, and only German is fetched", async ({
  player,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) =>
    fetched.push(...(request.url().match(/(?<=assets\/)\w+(?=-\w+\.json)/) ?? [])),
  );
  await page.goto("./");
  await expect(player.button("Spielen")).toBeVisible();
  await expect(page).toHaveTitle("Mühle");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  // Once a game is on the board, the page has fetched all that it starts with.
  await player.press("Spielen");
  await player.ready();
  expect(fetched).toEqual(["de"]);
  await player.press("Menü");
  await player.press("Start");
  await expect(player.button("Spielen")).toBeVisible();

  await page.getByRole("link", { name: "Hilfe" }).click();
  await expect(page.getByRole("heading", { name: "Baue eine Zwickmühle" })).toBeVisible();
  await page.getByRole("link", { name: "Magyar" }).click();
  await expect(page.getByRole("heading", { name: "Építs csiki-csukit" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "hu");

  // Without any words the page offers another try, and English stands in for those that fail.
  await page.route("**/*.json.gz", (route) => route.abort());
  await page.goto("./");
  await expect(player.status).toContainText("could not be loaded");
  await page.route("**/en-*.json.gz", (route) => route.continue());
  await player.press("Try again");
  await expect(page.getByLabel("Language")).toHaveValue("en");
});
