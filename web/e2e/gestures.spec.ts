// A gesture does what it shows, once.
import { expect, phone, positions, test } from "./player";

const twoPuzzles = "../internal/coach/puzzle/testdata/version-1.txt";
const above = ({ x, y }, pixels) => ({ x, y: y - pixels });

test.describe("on a phone", () => {
  test.use(phone);

  test("a stone from the tray is aimed by itself or by the finger, and placed on release", async ({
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
    await player.press("Undo");

    const spot = await player.spot("d6");
    await player.fingers("touchStart", { x: spot.x + 15, y: spot.y - 15 });
    await player.expectStones("", "");
    await player.letGo();
    await player.expectStones("d6", "");
    await player.drag("a1", "a4");
    await player.drag("white", "a4");
    await expect(player.status).toHaveText("That is your opponent's stone.");
    await player.drag("black", "d6");
    await expect(player.status).toHaveText("That point already has a stone.");
    await player.drag("black", "g1");
    await player.expectStones("d6", "g1");
  });

  test("a dragged stone rides above the finger, snaps back from mishaps, and lands where it lights", async ({
    player,
    page,
  }) => {
    await player.open({ start: positions.sliding });
    const [target, elsewhere] = [await player.spot("d5"), await player.spot("a1")];
    const mishaps = [
      () => page.keyboard.press("Escape").then(() => player.letGo()),
      () => player.fingers("touchCancel"),
      () => player.fingers("touchStart", target, elsewhere).then(() => player.letGo()),
      () => player.fingers("touchMove", { x: 200, y: 20 }).then(() => player.letGo()),
      () => player.fingers("touchMove", elsewhere).then(() => player.letGo()),
    ];
    for (const mishap of mishaps) {
      await player.carry("d6", "d5");
      await expect(page.locator(".landing")).toHaveCSS("opacity", "1");
      const [light, d5] = [
        await page.locator(".landing").boundingBox(),
        await player.point("d5").boundingBox(),
      ];
      expect(Math.hypot(light.x - d5.x, light.y - d5.y)).toBeLessThan(1);
      const stone = await page.locator(".carried .stone").boundingBox();
      expect(stone.y + stone.height / 2).toBeLessThan(target.y - 15);
      await mishap();
      await expect(page.locator(".carried")).toHaveCSS("opacity", "0");
      await player.expectPoints(".selected", "");
      await player.expectPoints("[data-stone=white]", "a7 d6 d7 g4");
    }

    await player.drag("g4", "g7");
    await player.expectPoints(".takeable", "b2 e5");
    await expect(page.locator(".mill-line")).toHaveCSS("stroke", "rgb(255, 210, 63)");
    await expect(page.locator(".trail")).toBeVisible();

    // However short a drag is, it plays the point that it lights.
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

  test("a turned board takes taps, drags and arrows as they are seen", async ({ player, page }) => {
    await player.open({ start: positions.sliding });
    const corner = await player.spot("a7");
    await player.menu("Turn the board");
    await expect.poll(() => player.spot("g1")).toEqual(corner);
    await player.play("d6-b6");
    await player.drag("b2", "b4");
    await player.expectStones("a7 b6 d7 g4", "a1 b4 d1 e5 g1");
    await player.point("g1").focus();
    await page.keyboard.press("ArrowRight");
    await expect(player.point("d1")).toBeFocused();
    await page.reload();
    expect(await player.spot("g1")).toEqual(corner);
  });

  test("a double tap on Play places no stone, and Lasker morris is dragged from tray and board", async ({
    player,
    page,
  }) => {
    await player.store(
      "settings",
      JSON.stringify({ version: 1, opponent: "person", variant: "lasker" }),
    );
    await page.goto("./#variants");
    await player.doubleTap(player.button("Play"));
    await player.ready();
    await player.play("d6 f4");
    await player.drag("white", "a1");
    await player.drag("f4", "f2");
    await player.expectStones("a1 d6", "f2");
  });
});

for (const [how, device] of Object.entries({
  finger: phone,
  mouse: { viewport: phone.viewport },
})) {
  test.describe(`by ${how}`, () => {
    test.use(device);

    test("a press acts once, and only on what the player saw", async ({ player, page }) => {
      // On a short screen, Redo lies over g7.
      await page.setViewportSize({ width: 320, height: 568 });
      await player.open({ moves: "b6 a1 d6 d1", pending: "f6" });

      await test.step("a double tap on a capture does not also place a stone there", async () => {
        await player.doubleTap(player.point("a1"));
        await player.expectStones("b6 d6 f6", "d1");
        await expect(player.status).toContainText("Black: place a stone.");
        await player.tap("a1");
        await player.expectStones("b6 d6 f6", "a1 d1");
      });

      await test.step("a double tap on Redo does not also play a point", async () => {
        await player.press("Undo");
        await player.press("Menu");
        const spot = await player.spot("g7");
        await player.doubleTap(spot);
        await player.expectStones("b6 d6 f6", "a1 d1");
        await player.tapAt(spot);
        await player.expectStones("b6 d6 f6 g7", "a1 d1");
      });

      await test.step("a screen reader's press, a click with no pointer, plays a point", async () => {
        await player.point("f4").dispatchEvent("click", { detail: 1 });
        await player.expectStones("b6 d6 f6 g7", "a1 d1 f4");
        await expect(player.status).toHaveText("White: place a stone.");
      });

      await test.step("the tap that closes the menu presses nothing", async () => {
        await player.resize(phone.viewport);
        for (const beneath of [player.button("Undo"), player.point("a4")]) {
          await player.press("Menu");
          const { x, y, height } = await beneath.boundingBox();
          await player.tapAt({ x: x + 10, y: y + height / 2 });
          await expect(page.getByRole("navigation")).toHaveCount(0);
          await player.expectStones("b6 d6 f6 g7", "a1 d1 f4");
        }
      });

      await test.step("a control that stays can be pressed twice", async () => {
        await player.doubleTap(player.button("Undo"));
        await player.expectStones("b6 d6 f6", "a1 d1");
        await player.menu("Analysis board");
        await player.press("Set up a position");
        await player.button("Clear").waitFor();
        await player.doubleTap(player.point("g1"));
        await player.expectStones("b6 d6 f6", "a1 d1 g1");
      });
    });

    test("a double tap on Try again does not also restart, nor one on Next puzzle skip", async ({
      player,
      page,
    }) => {
      await player.openFinished({ opponent: "easy", start: positions.winning, moves: "g4-g7xa1" });
      await player.press("Review");
      await player.doubleTap(player.button("Try again from here"));
      await expect(player.button("Restart")).toBeVisible();
      await player.expectStones("a7 d6 d7 g4", "a1 b2 d1");

      await page.route("**/puzzles.txt", (route) => route.fulfill({ path: twoPuzzles }));
      await page.goto("./#puzzle=sets");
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
  });
}

test("the keyboard walks along the lines and plays, and takes typed moves", async ({
  player,
  page,
}) => {
  await player.open({ start: positions.sliding });
  await player.button("Menu").focus();
  for (const key of ["Tab", "ArrowRight", "ArrowDown", "Enter", "ArrowDown", "Space"]) {
    await page.keyboard.press(key);
  }
  await expect(player.point("d5")).toBeFocused();
  await expect(player.point("d5")).toHaveAccessibleName("d5, white stone");

  // A slide is typed with a space, or with nothing between its points.
  await page.keyboard.type("e5 e4\ng4g7xb2\n");
  await player.expectStones("a7 d5 d7 g7", "a1 d1 e4 g1");
});
