// How the board looks, and what is in sight on screens of every size.
import { expect, phone, test } from "./player";
import { typeInto } from "./typing";

const card = (page, name: string) => page.locator(".shortcut").filter({ hasText: name });

test.describe(() => {
  test.use(phone);

  test("each set looks its own, is played on, and is remembered", async ({ player, page }) => {
    const looks = new Set();
    await player.open({ moves: "d6 f4" });
    for (const [name, set] of Object.entries({ Wood: "wood", Stone: "stone", Contrast: "plain" })) {
      await player.changeOptions(() => player.choose(name));
      await page.reload();
      await player.ready();
      await expect(page.locator("html")).toHaveAttribute("data-set", set);
      await player.atRest();
      looks.add((await page.locator(".board").screenshot()).toString("base64"));
      await player.tap("b4");
      await player.expectStones("b4 d6", "f4");
      await player.press("Undo");
    }
    expect(looks.size).toBe(3);
  });

  test("on the smallest phones, what matters is in sight without scrolling", async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await player.begin();
    await player.menu("Home");
    for (const [width, height] of [
      [568, 320],
      [667, 320],
      [320, 568],
    ]) {
      await player.resize({ width, height });
      await expect(card(page, "Back to your game")).toBeInViewport({ ratio: 1 });
    }

    await player.resize(phone.viewport);
    await page.goto("./#open");
    const moves = "a4 a1 a7 b2 b4 c4 b6 d5 c5 e3 d6 f4 d7 f6 e4 g4 e5 g7";
    await typeInto(page.getByRole("textbox"), `${moves} {Shut in.} 1-0`);
    await player.press("Open");
    await expect(page.getByText("The record says 1-0")).toBeInViewport({ ratio: 1 });
    await expect(page.getByText("Shut in.")).toBeInViewport({ ratio: 0.9 });
  });
});

test("a desktop lists the moves beside the board, with coordinates, which a phone shows when asked", async ({
  player,
  page,
}) => {
  await player.open({ moves: "d6 f4" });
  await player.tap("b4");
  const column = page.locator(".move-column");
  await expect(column.getByRole("listitem")).toHaveText(["1.d6f4", "2.b4"]);
  await column.getByRole("button", { name: "f4" }).click();
  await player.expectStones("d6", "f4");
  await page.goBack();
  await player.expectStones("b4 d6", "f4");

  const coordinates = page.locator(".coordinates text:visible");
  await expect(coordinates).toHaveCount(14);
  await player.resize(phone.viewport);
  await expect(column).toHaveCount(0);
  await expect(coordinates).toHaveCount(0);
  await player.changeOptions(() => page.getByLabel("Coordinates").check());
  await expect(coordinates).toHaveCount(14);
});
