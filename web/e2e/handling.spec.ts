import { expect, phone, positions, test } from "./player";

test.use(phone);

test("a stone is placed on release, and never by a swipe", async ({ player }) => {
  await player.open({});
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

test("a tap picks a stone up, lights its points, and puts it down again", async ({ player }) => {
  await player.open({ start: positions.sliding });
  await player.tap("d6");
  await player.expectPoints(".reachable", "b6 d5 f6");
  await expect(player.point("d5")).toHaveAccessibleName("d5, empty, reachable");
  await player.tap("a7");
  await player.expectPoints(".reachable", "a4");
  await player.tap("a7");
  await player.expectPoints(":is(.reachable, .selected)", "");
  await player.tap("d6", "d2");
  await expect(player.status).toContainText("only along a line");
  await player.tap("d6");
  await expect(player.status).toHaveText("White: slide a stone along a line.");
  await player.tap("d6", "d5");
  await player.expectPoints("[data-stone=white]", "a7 d5 d7 g4");
  await expect(player.page.locator(".trail")).toBeVisible();
});

test("a dragged stone rides above the finger, and snaps back from every mishap", async ({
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
});

test("a mill glows, and the board waits for a stone that may be taken", async ({
  player,
  page,
}) => {
  await player.open({ start: positions.sliding });
  await player.drag("g4", "g7");
  await player.expectPoints(".takeable", "b2 e5");
  await player.expectPoints(".milled", "a7 d7 g7");
  await expect(page.locator(".mill-line")).toHaveCSS("stroke", "rgb(255, 210, 63)");
  await player.expectMover("white");
  await player.tap("a1");
  await expect(player.status).toContainText("That stone is in a mill");
  await player.tap("e5");
  await player.expectPoints(":has(.ghost)", "e5");
  await player.expectMover("black");
  await expect(page.locator("[data-chip=black]")).toHaveAccessibleName("Black: black, 4 stones");
  await expect(page.locator("[data-hand=white] .taken")).toHaveCount(5);
});

test("two mills both glow, and the chips count stones in hand", async ({ player, page }) => {
  await player.open({ moves: "a7 b6 d7 f6 g4 c5 g1 e5" });
  await player.tap("g7");
  await expect(page.locator(".mill")).toHaveCount(2);
  await player.tap("b6");
  await expect(page.locator(".chip-count")).toHaveText(["9", "8"]);
  await expect(page.locator("[data-hand=white]")).toHaveAccessibleName("White: 4 in hand, 1 taken");
});

test("three stones fly, unless flying is off", async ({ player }) => {
  await player.open({ start: positions.flying });
  await expect(player.status).toContainText("may fly to any empty point");
  await player.tap("d6");
  await expect(player.page.locator(".reachable")).toHaveCount(17);
  await player.tap("f2");
  await expect(player.status).toContainText("White flew");
  await player.open({ start: positions.flying, flying: false });
  await player.tap("d6");
  await player.expectPoints(".reachable", "b6 d5 f6");
});

test("the status line explains a mill that is closed again", async ({ player }) => {
  await player.open({ start: positions.sliding, moves: "g4-g7xe5 b2-b4 g7-g4 b4-b2" });
  await player.tap("g4", "g7");
  await expect(player.status).toContainText("Closing a mill again counts");
});

test("the computer's move, mill and capture come one after another", async ({ player, page }) => {
  await player.open({ opponent: "hard", start: "WW./.W./.../.....B/.../.../BB. w 0 0 0" });
  await page.evaluate(() => {
    window.beats = new Set();
    new MutationObserver(() => {
      const count = (selector) => document.querySelectorAll(selector).length;
      window.beats.add(`${count(".mill")} mill, ${count("[data-stone=white]")} white`);
    }).observe(document.body, { subtree: true, childList: true });
  });
  await player.tap("d6", "c3");
  await expect(player.status).toHaveText("The computer wins. You have only two stones left.");
  const beats = await page.evaluate(() => [...window.beats]);
  expect(beats).toEqual(["0 mill, 3 white", "1 mill, 3 white", "1 mill, 2 white"]);
});

test("the keyboard walks along the lines and plays", async ({ player, page }) => {
  await player.open({ start: positions.sliding });
  await player.button("Menu").focus();
  for (const key of ["Tab", "ArrowRight", "ArrowDown", "Enter", "ArrowDown", "Space"]) {
    await page.keyboard.press(key);
  }
  await expect(player.point("d5")).toBeFocused();
  await expect(player.point("d5")).toHaveAccessibleName("d5, white stone");
});
