// Which language the page speaks.
import { vi } from "vitest";
import { expect, test } from "../../../testing/player";

const browserPrefers = (...tags: string[]) =>
  vi.spyOn(navigator, "languages", "get").mockReturnValue(tags);

test("a chosen language shows at once, keeps the game and is remembered", async ({ player }) => {
  browserPrefers("de-AT");
  await player.open({ moves: "d6" });
  await player.press("Menü", "Home");
  await player.select("Sprache", "Magyar");
  await player.press("Vissza a játszmádhoz");
  expect(player.stones).toEqual(["d6", ""]);
  await player.reload();
  expect(player.status).toContain("Fekete");
  expect(document.title).toBe("Malom");
});

test("English stands in for a language that does not arrive", async ({ player, device }) => {
  browserPrefers("de-AT");
  device.site.cutOff(/^messages\/(?!en)/);
  await player.goto();
  await player.select("Language", "Magyar");
  expect(player.toast).toContain("That language could not be loaded.");
  expect(player.get("combobox", "Language").value).toBe("en");
});

test("a record's faults are explained in the first language that the site has", async ({
  player,
}) => {
  browserPrefers("fi", "hu-HU", "en");
  await player.goto("#open");
  for (const [text, words] of [
    ["1. d6 f4 *\n1. d6 d6", "2. játszma, 2. sor: szabálytalan lépés (1...d6): a pont foglalt."],
    ["W../.../..../.../... w 6 6 0", "Fehér korongjainak száma 7, de legfeljebb 6 lehet."],
    // Long enough to be read in a worker.
    [`d6${" ".repeat(100_000)}hopp`, '1. sor: "hopp" nem lépés.'],
    ["1. d6 f4 3. d2", "1 után 3 következik"],
  ]) {
    await player.fill(/./, text);
    await player.press("Megnyitom");
    expect(player.text()).toContain(words);
  }
});
