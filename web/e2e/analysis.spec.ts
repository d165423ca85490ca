// The analysis board and its studies, with real pointers, keys, workers and IndexedDB.
import AxeBuilder from "@axe-core/playwright";
import { expect, phone, test } from "./player";
import { typeInto } from "./typing";

test("a position is set up, its moves are marked, and a stone is dragged", async ({
  player,
  page,
}) => {
  await page.goto("./#analysis");
  await player.press("Set up a position");
  await player.press("Clear");
  for (const point of "a7 c5 d7 a1 a1 d1 d1 e4 e4".split(" ")) await player.tap(point);
  await player.choose("Black to move");
  await player.press("Analyse");
  await player.press("Other moves");
  await player.tap("e4");
  await expect(page.locator("[data-mark]")).toHaveCount(18);
  await player.atRest();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await player.tap("e4");
  await player.drag("e4", "g1");
  await expect(player.point("a7")).toHaveAccessibleName(/can be taken.*win$/i);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a double tap plays one suggestion, and unfolding plays none", async ({ player, page }) => {
    const stones = page.locator("[data-stone]");
    await page.goto("./#openings");
    await player.doubleTap(page.locator(".suggestion").first());
    await player.doubleTap(player.button("Other moves"));
    await expect(page.locator(".options-list button").first()).toBeInViewport();
    await expect(stones).toHaveCount(1);
  });

  test("a double tap deletes one move, and a typed note keeps its lines", async ({
    player,
    page,
  }) => {
    const note = "Bad {so far}:\na gap\n\nat d2";
    const field = page.getByLabel("Write a note");
    await page.goto("./#analysis");
    await player.ready();
    await player.play("d6 f4 d2");
    await player.choose("Study");
    await player.doubleTap(player.button("Delete"));
    await expect(page.locator(".tree p")).toHaveText("1. d6 1...f4");
    await expect(player.button("Bring back")).toBeVisible();

    await typeInto(field, note);
    await expect(field).toHaveValue(note);
    await page.reload();
    await expect(field).toHaveValue(note);
    // biome-ignore lint/performance/useDomNodeTextContent: only this has the lines as they are drawn
    expect((await page.locator(".tree i").evaluate((it) => it.innerText)).trim()).toBe(note);
    await expect.poll(() => player.library()).toHaveLength(1);
  });
});
