import { expect, phone, positions, test } from "./table";

test.use(phone);

test("a stone is placed on release, and never by a swipe", async ({ table }) => {
  await table.open({});
  const spot = await table.spot("d6");
  await table.fingers("touchStart", { x: spot.x + 15, y: spot.y - 15 });
  await table.expectStones("", "");
  await table.letGo();
  await table.expectStones("d6", "");
  await table.drag("a1", "a4");
  await table.drag("white", "a4");
  await expect(table.status).toHaveText("That is your opponent's stone.");
  await table.drag("black", "d6");
  await expect(table.status).toHaveText("That point already has a stone.");
  await table.drag("black", "g1");
  await table.expectStones("d6", "g1");
});

test("a tap picks a stone up, lights its points, and puts it down again", async ({ table }) => {
  await table.open({ start: positions.sliding });
  await table.tap("d6");
  await table.expectPoints(".reachable", "b6 d5 f6");
  await expect(table.point("d5")).toHaveAccessibleName("d5, empty, reachable");
  await table.tap("a7");
  await table.expectPoints(".reachable", "a4");
  await table.tap("a7");
  await table.expectPoints(":is(.reachable, .selected)", "");
  await table.tap("d6", "d2");
  await expect(table.status).toContainText("only along a line");
  await table.tap("d5");
  await table.expectPoints("[data-stone=white]", "a7 d5 d7 g4");
  await expect(table.page.locator(".trail")).toBeVisible();
});

test("a dragged stone rides above the finger, and snaps back from every mishap", async ({
  table,
  page,
}) => {
  await table.open({ start: positions.sliding });
  const [target, elsewhere] = [await table.spot("d5"), await table.spot("a1")];
  const mishaps = [
    () => page.keyboard.press("Escape").then(() => table.letGo()),
    () => table.fingers("touchCancel"),
    () => table.fingers("touchStart", target, elsewhere).then(() => table.letGo()),
    () => table.fingers("touchMove", { x: 200, y: 20 }).then(() => table.letGo()),
    () => table.fingers("touchMove", elsewhere).then(() => table.letGo()),
  ];
  for (const mishap of mishaps) {
    await table.carry("d6", "d5");
    await expect(page.locator(".landing")).toHaveCSS("opacity", "1");
    const [light, d5] = [
      await page.locator(".landing").boundingBox(),
      await table.point("d5").boundingBox(),
    ];
    expect(Math.hypot(light.x - d5.x, light.y - d5.y)).toBeLessThan(1);
    const stone = await page.locator(".carried .stone").boundingBox();
    expect(stone.y + stone.height).toBeLessThan(target.y);
    await mishap();
    await expect(page.locator(".carried")).toHaveCount(0);
    await table.expectPoints(".selected", "");
    await table.expectPoints("[data-stone=white]", "a7 d6 d7 g4");
  }
});

test("a mill glows, and the board waits for a stone that may be taken", async ({ table, page }) => {
  await table.open({ start: positions.sliding });
  await table.drag("g4", "g7");
  await table.expectPoints(".takeable", "b2 e5");
  await table.expectPoints(".milled", "a7 d7 g7");
  await expect(page.locator(".mill-line")).toHaveCSS("stroke", "rgb(255, 210, 63)");
  await table.expectMover("white");
  await table.tap("a1");
  await expect(table.status).toContainText("That stone is in a mill");
  await table.tap("e5");
  await table.expectPoints(":has(.ghost)", "e5");
  await table.expectMover("black");
  await expect(page.locator("[data-chip=black]")).toHaveAccessibleName("Black: black, 4 stones");
  await expect(page.locator("[data-hand=white] .taken")).toHaveCount(5);
});

test("two mills both glow, and the chips count stones in hand", async ({ table, page }) => {
  await table.open({ moves: "a7 b6 d7 f6 g4 c5 g1 e5" });
  await table.tap("g7");
  await expect(page.locator(".mill")).toHaveCount(2);
  await table.tap("b6");
  await expect(page.locator(".chip-count")).toHaveText(["9", "8"]);
  await expect(page.locator("[data-hand=white]")).toHaveAccessibleName("White: 4 in hand, 1 taken");
});

test("three stones fly, unless flying is off", async ({ table }) => {
  await table.open({ start: positions.flying });
  await expect(table.status).toContainText("may fly to any empty point");
  await table.tap("d6");
  await expect(table.page.locator(".reachable")).toHaveCount(17);
  await table.tap("f2");
  await expect(table.status).toContainText("White flew");
  await table.open({ start: positions.flying, flying: false });
  await table.tap("d6");
  await table.expectPoints(".reachable", "b6 d5 f6");
});

test("the status line explains a mill that is closed again", async ({ table }) => {
  await table.open({ start: positions.sliding, moves: "g4-g7xe5 b2-b4 g7-g4 b4-b2" });
  await table.tap("g4", "g7");
  await expect(table.status).toContainText("Closing a mill again counts");
});

test("the computer's move, mill and capture come one after another", async ({ table, page }) => {
  await table.open({ opponent: "hard", start: "WW./.W./.../.....B/.../.../BB. w 0 0 0" });
  await page.evaluate(() => {
    window.beats = new Set();
    new MutationObserver(() => {
      const count = (selector) => document.querySelectorAll(selector).length;
      window.beats.add(`${count(".mill")} mill, ${count("[data-stone=white]")} white`);
    }).observe(document.body, { subtree: true, childList: true });
  });
  await table.tap("d6", "c3");
  await expect(table.status).toHaveText("The computer wins. You have only two stones left.");
  const beats = await page.evaluate(() => [...window.beats]);
  expect(beats).toEqual(["0 mill, 3 white", "1 mill, 3 white", "1 mill, 2 white"]);
});

test("the keyboard walks along the lines and plays", async ({ table, page }) => {
  await table.open({ start: positions.sliding });
  await table.button("Menu").focus();
  for (const key of ["Tab", "ArrowRight", "ArrowDown", "Enter", "ArrowDown", "Space"]) {
    await page.keyboard.press(key);
  }
  await expect(table.point("d5")).toBeFocused();
  await expect(table.point("d5")).toHaveAccessibleName("d5, white stone");
});
