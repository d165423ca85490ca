import { expect, test } from "./player";

test.describe("in an Austrian browser", () => {
  test.use({ locale: "de-AT" });

  test("the game and its help are German, and only German is fetched", async ({ player, page }) => {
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
    await player.press("Neue Partie");
    await expect(player.button("Spielen")).toBeVisible();

    await page.getByRole("link", { name: "Hilfe" }).click();
    await expect(page.getByRole("heading", { name: "Baue eine Zwickmühle" })).toBeVisible();
    await page.getByRole("link", { name: "Magyar" }).click();
    await expect(page.getByRole("heading", { name: "Építs csiki-csukit" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "hu");
  });

  test("a chosen language shows at once, keeps the game and is remembered", async ({
    player,
    page,
  }) => {
    await player.open({ moves: "d6" });
    await player.press("Menü");
    await player.press("Neue Partie");
    await page.getByLabel("Sprache").selectOption("Magyar");
    await player.press("Vissza a játszmádhoz");
    await player.expectStones("d6", "");
    await page.reload();
    await expect(player.status).toContainText("Fekete");
    await expect(page).toHaveTitle("Malom");
  });

  test("English stands in for words that do not arrive", async ({ player, page }) => {
    await page.route("**/*.json.gz", (route) => route.abort());
    await page.goto("./");
    await expect(player.status).toContainText("could not be loaded");
    await page.route("**/en-*.json.gz", (route) => route.continue());
    await player.press("Try again");
    await page.getByLabel("Language").selectOption("Magyar");
    await expect(page.getByText("That language could not be loaded.")).toBeVisible();
    await expect(page.getByLabel("Language")).toHaveValue("en");
  });
});

test("a record's faults are explained in the first language that the site has", async ({
  player,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["fi", "hu-HU", "en"] }),
  );
  await page.goto("./");
  await player.press("Játszmák");
  await player.press("Megnyitás");
  for (const [text, words] of [
    ["1. d6 f4 *\n1. d6 d6", "2. játszma, 2. sor: szabálytalan lépés (1...d6): a pont foglalt."],
    ["W../.../..../.../... w 6 6 0", "Fehér korongjainak száma 7, de legfeljebb 6 lehet."],
    // Long enough to be read in a worker.
    [`d6${" ".repeat(100_000)}hopp`, '1. sor: "hopp" nem lépés.'],
    ["1. d6 f4 3. d2", "1 után 3 következik"],
  ]) {
    await page.getByRole("textbox").fill(text); // Such texts are pasted.
    await player.press("Megnyitom");
    await expect(page.getByText(words)).toBeVisible();
  }
});
