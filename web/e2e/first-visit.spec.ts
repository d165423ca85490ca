// What a player can do before the page's script, and then Go, have arrived.
import { expect, phone, released, test } from "./player";

test.use(phone);

/** Holds back the files that match, until the result is called. */
async function hold(page, files: string | RegExp) {
  let release: () => void;
  const held = new Promise((done) => {
    release = done;
  });
  await page.route(files, (route) => held.then(() => route.continue()));
  return release;
}

const stones = (page, color: string) => page.locator(`[data-point][data-stone=${color}]`);

test("the start screen is in the HTML, and what is done there counts", async ({ player, page }) => {
  const release = await hold(page, /main-\w+\.js/);
  await page.goto("./", { waitUntil: "commit" });
  await player.choose("Hard", "Six men's");
  await page.getByLabel("Flying").uncheck();
  await player.press("Play");
  release();
  await player.ready();
  await expect(page.locator("[data-chip=black]")).toContainText("Hard");
  expect(await page.evaluate(() => localStorage.getItem("morris.game"))).toContain("six-nofly-50");
});

test("the tabs are in the HTML too, and a press on one counts", async ({ player, page }) => {
  const release = await hold(page, /main-\w+\.js/);
  await page.goto("./", { waitUntil: "commit" });
  await player.press("People");
  release();
  await player.expectScreen("People");
});

test("whoever has been here is not shown a newcomer's screen", async ({ player, page }) => {
  await player.open({ moves: "d6" });
  await hold(page, /main-\w+\.js/);
  await page.reload({ waitUntil: "commit" });
  await page.locator(".start").waitFor({ state: "attached" });
  await expect(player.button("Play")).toBeHidden();
});

test("the computer answers before Go arrives, and Go takes the game up", async ({
  player,
  page,
}) => {
  const release = await hold(page, "**/*.wasm.gz");
  await page.goto("./");
  await player.choose("Medium");
  await player.press("Play");
  await player.tap("d6");
  await expect(stones(page, "black")).toHaveCount(1);
  await player.tap("d6");
  await expect(player.status).toContainText("already");
  await player.tapEmpty();
  await expect(stones(page, "black")).toHaveCount(2);
  const [white, black] = [
    await player.points("[data-stone=white]"),
    await player.points("[data-stone=black]"),
  ];
  release();
  await player.ready();
  await player.expectStones(white, black);
  await player.press("Undo");
  await player.expectPoints("[data-stone=white]", "d6");
  await expect.poll(() => player.library()).toMatchObject([{ opponent: "medium" }]);
});

test("a return visit shows the board before Go has started, and keeps a tap", async ({
  player,
  page,
}) => {
  await player.open({ moves: "d6" });
  await player.tap("f4");
  await page.waitForFunction(() => localStorage.getItem("morris.view"));
  const release = await hold(page, "**/*.wasm.gz");
  await page.reload();
  await player.expectStones("d6", "f4");
  await player.tap("b4");
  release();
  await player.expectStones("b4 d6", "f4");
});

for (const viewport of [phone.viewport, { width: 1100, height: 800 }]) {
  test(`at ${viewport.width} pixels, the ladder's Play stays put as Go arrives`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await player.store("games", released("games.json"));
    const release = await hold(page, "**/morris-*.wasm.gz");
    await page.goto("./#ladder");
    await player.choose("Master");
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const before = await player.button("Play").boundingBox();
    release();
    await player.option("Unbeatable").waitFor();
    await page.locator(".fitting").waitFor();
    const after = await player.button("Play").boundingBox();
    expect(Math.abs(after.y - before.y)).toBeLessThan(1);
  });
}
