// Home's layout: its choices are in sight, and what waits for a player moves nothing.
import { report, sizeName, sizes, test } from "./inspector";
import { expect, languages, released } from "./player";

/** Runs in the page: the places of the board, Play and the suggestion. */
function places() {
  return [".board", ".begin", ".home-suggestion"].map((part) =>
    document.querySelector(part).getBoundingClientRect().toJSON(),
  );
}

/** Runs in the page: lists the controls that a tap at their middle or their foot would miss. */
function outOfReach() {
  return [...document.querySelectorAll(".options :is(label, button), .tab-bar button")]
    .filter((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const hits = (down) => control.contains(document.elementFromPoint(x + width / 2, y + down));
      return !hits(height / 2) || !hits(height - 2);
    })
    .map((control) => `"${control.textContent}" is out of reach`);
}

test("a game and a friend that wait, and another level, leave everything in its place", async ({
  inspector,
  player,
  page,
}) => {
  const measure = async () => {
    const all = [];
    for (const size of sizes) {
      await inspector.resize(size);
      all.push(await page.evaluate(places));
    }
    return all;
  };
  await page.goto("./");
  await player.button("Play").waitFor();
  const newcomers = await measure();

  await player.store("games", released("games.json"));
  await player.store("settings", JSON.stringify({ version: 1, opponent: "7", clock: "300+3" }));
  await player.open({ moves: "d6 f4" });
  await page.goto(`./${released("link-game.txt")}`);
  await player.button("Saved").waitFor();
  await page.goto("./#start");
  for (const name of ["Your move", "Back to your game"]) await player.button(name).waitFor();
  await expect(player.option("Level 7")).toBeChecked();
  expect(await measure()).toEqual(newcomers);
});

test("the choices, with the longest name among them, need no scrolling in any language", async ({
  inspector,
  player,
  page,
}) => {
  await player.store("settings", JSON.stringify({ version: 1, opponent: "unbeatable" }));
  await page.goto("./");
  await expect(player.option("Unbeatable")).toBeChecked();
  for (const size of sizes) {
    await inspector.resize(size);
    for (const tag of languages) {
      await page.evaluate((tag) => switchLanguage(tag), tag);
      const faults = [await page.evaluate(outOfReach), await page.evaluate("misplacedTexts()")];
      report(faults.flat(), `${tag} at ${sizeName(size)}`);
    }
  }
});
