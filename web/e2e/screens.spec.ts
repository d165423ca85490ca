// Every screen, at every size, in every language and in every look. The help has a spec of its own.
import { mergeTests, type Page } from "@playwright/test";
import { type Inspector, report, sizeName, sizes, test as withInspector } from "./inspector";
import { test as withServer } from "./killable-server";
import { misplacedTexts } from "./layout-faults";
import { catalogue, expect, languages, positions } from "./player";
import { roomTour } from "./room-tour";
import { tour } from "./tour";

const test = mergeTests(withInspector, withServer);

/** Gives what a tour does at each screen. It goes on in the last language. */
function inspect(inspector: Inspector, page: Page) {
  page.setDefaultTimeout(60_000);
  const tags = [...languages.filter((tag) => tag !== "en"), "en"];
  return async (screen: string) => {
    // The time that a tour is allowed grows with its length.
    test.setTimeout(test.info().timeout + 10_000);
    await expect.soft(page.locator(":focus"), screen).toHaveCount(1);
    await inspector.checkTexts(screen, tags);
    await inspector.checkInsets(screen);
    await inspector.checkLooks(screen);
  };
}

test("every screen is readable, keeps the focus, clears the insets and passes axe", async ({
  inspector,
  player,
  page,
}) => {
  await tour(player, inspect(inspector, page));
});

test("so is every screen of a room", async ({ inspector, player, page, server }) => {
  await server.start();
  await roomTour(player, server.address, inspect(inspector, page));
});

/** White flies, in a position that has come round again just before the draw limit. */
const nearlyDrawn = `morris-save 3,next black,game a,rules nine-fly-50-repetition,white here,black here,side alternate,start ${positions.flying.replace(/0$/, "40")},moves d6-d5 b2-b4 d5-d6 b4-b2,undone,pending,conceded *,offer none,helped false,practice false,clock,end,`;

/** The longest things that the status line of a game can say in a language, beside the draw's warning. */
function longestStates(language: string) {
  const values = {
    move: "g4-g7xb2",
    count: "10",
    opponent: catalogue(language)["opponent.unbeatable"],
  };
  const longest = (ids: RegExp) =>
    Object.entries(catalogue(language))
      .filter(([id]) => ids.test(id))
      // A friend's name is cut to twelve letters there.
      .map(([, text]) => text.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "Wilhelmina …"))
      .reduce((a, b) => (b.length > a.length ? b : a));
  const prompt = longest(/^(you|side)\.(place|slide|fly|placeOr\w+)$/);
  const asides = [
    /^(news\.|(you|side|computer)\.(flew|reclosed|tookFromMill))/,
    /^notice\.(?!damaged|newer)/,
    /^offer\.\w+\.(own|theirs)$/,
  ];
  return [
    ...asides.map((ids) => `${longest(ids)} ${prompt}`),
    longest(/^refusal\./),
    longest(/^computer\./),
  ];
}

test("the status line has room for the longest that it can say", async ({
  inspector,
  player,
  page,
}) => {
  await player.open(nearlyDrawn.replaceAll(",", "\n"));
  await expect(player.status).toContainText(/once more is a draw.*may fly.*Draw in 6 moves/);
  for (const size of sizes) {
    await inspector.resize({ ...size, thumbnail: true });
    for (const tag of languages) {
      const faults = await page.evaluate(
        async ([tag, states]) => {
          await switchLanguage(tag);
          const said = document.querySelector("[role=status] span").firstChild;
          const real = said.data;
          const found = [];
          for (const state of [...states, real]) {
            said.data = state;
            // The page's observers get their turn.
            await Promise.resolve();
            found.push(...window.misplacedTexts());
            const { fontSize } = getComputedStyle(said.parentElement);
            if (Number.parseFloat(fontSize) < 10) found.push(`"${state}" is set in ${fontSize}`);
          }
          return found;
        },
        [tag, longestStates(tag)],
      );
      report(faults, `${tag} at ${sizeName(size)}`);
    }
  }
});

test("the search finds text that overlaps, is cut off or leaves its button", async ({ page }) => {
  await page.setContent(`
    <p style="height: 2px; margin: 0">Above</p><p style="margin: 0">Below</p>
    <p style="width: 2em; overflow: hidden">Unbreakable</p>
    <p style="width: 2em; overflow: auto">Scrollable</p>
    <button style="width: 2em">Overlong</button>
    <p style="width: 2em"><button class="button">Crowded</button></p>`);
  expect(await page.evaluate(misplacedTexts)).toEqual([
    '"Unbreakable" is cut off',
    '"Overlong" leaves its control',
    '"Crowded" leaves its row',
    '"Above" lies on "Below"',
    '"Below" lies on "Above"',
  ]);
});
