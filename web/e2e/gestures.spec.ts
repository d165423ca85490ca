// A gesture does what it shows, once.
import { expect, phone, positions, test } from "./player";

const twoPuzzles = "../internal/coach/puzzle/testdata/version-1.txt";
const above = ({ x, y }, pixels) => ({ x, y: y - pixels });

test.describe("on a phone", () => {
  test.use(phone);

  test("a short drag plays the point that it lights", async ({ player, page }) => {
    await player.open({ start: "WW./.W./.../....../.../.W./BBB w 0 0 0" });
    for (const pixels of [12, 16, 20]) {
      await player.carry("d2", above(await player.spot("d2"), pixels));
      await expect(page.locator(".landing")).toHaveCSS("opacity", "1");
      await player.letGo();
      await player.expectPoints("[data-stone=white]", "a7 d3 d6 d7");
      await player.press("Undo");
      await player.expectPoints("[data-stone=white]", "a7 d2 d6 d7");
    }
  });

  test("a stone from the tray can be aimed by itself or by the finger", async ({
    player,
    page,
  }) => {
    await player.open({});
    const [d2, d3] = [await player.spot("d2"), await player.spot("d3")];
    await player.carry("white", d2);
    const box = await page.locator(".carried").boundingBox();
    const lift = d2.y - (box.y + box.height / 2);
    await player.moveTo(above(d3, -lift - 12));
    await player.letGo();
    await player.expectStones("d3", "");
    await player.press("Undo");
    await player.drag("white", above(d2, 12));
    await player.expectStones("d2", "");
  });
});

for (const [how, device] of Object.entries({
  finger: phone,
  mouse: { viewport: phone.viewport },
})) {
  test.describe(`by ${how}`, () => {
    test.use(device);

    test("a double tap on a capture does not also place a stone there", async ({ player }) => {
      await player.open({ moves: "a7 a1 d7 d1", pending: "g7" });
      await player.doubleTap(player.point("a1"));
      await player.expectStones("a7 d7 g7", "d1");
      await expect(player.status).toContainText("Black: place a stone.");
      await player.tap("a1");
      await player.expectStones("a7 d7 g7", "a1 d1");
    });

    test("a double tap on Try again does not also restart", async ({ player }) => {
      await player.openFinished({ opponent: "easy", start: positions.winning, moves: "g4-g7xa1" });
      await player.press("Review");
      await player.doubleTap(player.button("Try again from here"));
      await expect(player.button("Restart")).toBeVisible();
      await player.expectStones("a7 d6 d7 g4", "a1 b2 d1");
    });

    test("a double tap on Next puzzle does not also skip", async ({ player, page }) => {
      await page.route("**/puzzles.txt", (route) => route.fulfill({ path: twoPuzzles }));
      await page.goto("./#puzzles");
      await player.chooseRow("Double threat");
      await player.ready();
      await player.tap("f6");
      await expect(player.status).toContainText("Black has answered");
      await player.play("f2xd2");
      await page.evaluate(() => {
        window.pressed = [];
        document.body.addEventListener(
          "click",
          ({ target }) => pressed.push(target.textContent),
          true,
        );
      });
      await player.doubleTap(player.button("Next puzzle"));
      await expect(player.button("Skip")).toBeVisible();
      expect(await page.evaluate(() => pressed)).toEqual(["Next puzzle"]);
    });

    test("a double tap on Redo does not also play a point", async ({ player }) => {
      // On a short screen, Redo lies over g7.
      await player.page.setViewportSize({ width: 320, height: 568 });
      await player.open({ moves: "d6 f4" });
      await player.press("Undo");
      await player.press("Menu");
      const spot = await player.spot("g7");
      await player.doubleTap(spot);
      await player.expectStones("d6", "f4");
      await player.tapAt(spot);
      await player.expectStones("d6 g7", "f4");
    });

    test("a control that stays can be pressed twice", async ({ player }) => {
      await player.open({ moves: "d6 f4 d2" });
      await player.doubleTap(player.button("Undo"));
      await player.expectStones("d6", "");
      await player.menu("Analysis board");
      await player.press("Set up a position");
      await player.button("Clear").waitFor();
      await player.doubleTap(player.point("a1"));
      await player.expectStones("d6", "a1");
    });

    test("the tap that closes the menu presses nothing", async ({ player, page }) => {
      await player.open({ moves: "d6 f4" });
      for (const beneath of [player.button("Undo"), player.point("a1")]) {
        await player.press("Menu");
        const { x, y, height } = await beneath.boundingBox();
        await player.tapAt({ x: x + 10, y: y + height / 2 });
        await expect(page.getByRole("navigation")).toHaveCount(0);
        await player.expectStones("d6", "f4");
      }
      await player.press("Undo");
      await player.expectStones("d6", "");
    });

    test("a screen reader's press, a click with no pointer, plays a point", async ({ player }) => {
      await player.open({});
      await player.tap("d6");
      await player.point("f4").dispatchEvent("click", { detail: 1 });
      await player.expectStones("d6", "f4");
      await expect(player.status).toHaveText("White: place a stone.");
    });
  });
}

test("a slide is typed with a space, or with nothing between its points", async ({
  player,
  page,
}) => {
  await player.open({ start: positions.sliding });
  await page.keyboard.type("d6 d5\ne5e4\ng4g7xb2\n");
  await player.expectStones("a7 d5 d7 g7", "a1 d1 e4 g1");
});
