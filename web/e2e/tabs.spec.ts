// The four tabs, and the addresses that earlier releases handed out.
import { sizes } from "./inspector";
import { expect, type Player, phone, released, test } from "./player";

const tabs = ["Home", "People", "Learn", "Progress"];
const lit = ({ page }: Player) => page.locator(".tab-bar [aria-current=page]");

test.describe(() => {
  test.use(phone);

  test("the tabs lead everywhere, and Back from any of them leads to Home", async ({
    player,
    page,
  }) => {
    await page.goto("help.html");
    await page.goto("./");
    for (const tab of [...tabs.slice(1), ...tabs]) {
      await player.press(tab);
      await expect(lit(player)).toHaveText(tab);
      await expect(player.button("Back")).toHaveCount(0);
    }
    await player.press("Open a game");
    await page.reload();
    await expect(player.button("Back")).toBeVisible();
    await player.doubleTap(player.button("People"));
    await expect(player.button("Invite")).toBeInViewport({ ratio: 1 });

    await page.goBack();
    await player.press("Play");
    await player.ready();
    await expect(page.locator(".tab-bar")).toHaveCount(0);
    await player.menu("Home");
    await expect(lit(player)).toHaveText("Home");
    await page.goBack();
    await expect(page).toHaveURL(/help.html$/);
  });
});

test("the tabs cost a board nothing, and are not printed", async ({ player, page }) => {
  const width = async () => (await page.locator(".board").boundingBox()).width;
  await page.goto("./#analysis");
  await player.ready();
  for (const size of sizes) {
    await player.resize(size);
    const withTabs = await width();
    expect(await player.button("Learn").isVisible()).toBe(size.width === 1440);
    await page
      .locator("#app > div")
      .first()
      .evaluate((it) => it.classList.remove("with-tabs"));
    expect(await width()).toBe(withTabs);
    await page
      .locator("#app > div")
      .first()
      .evaluate((it) => it.classList.add("with-tabs"));
  }
  await page.goto("./#print&blank=nine");
  await expect(player.button("Learn")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(player.button("Learn")).toBeHidden();
});

test("every released address leads to its screen", async ({ player, page }) => {
  const game = released("link-game.txt").trim();
  const headings = {
    "#start": "Nine Men's Morris",
    "#ladder": "The ladder",
    "#variants&inviting": "More games",
    "#seats": "Play on another device",
    "#lessons": "Learn",
    "#lesson=mills&task=2": "Mills",
    "#puzzles": "Today's puzzle",
    "#puzzle=today": "Today's puzzle",
    "#print&set=grade1&page=2": "Sheets to print",
    "#openings": "Analysis board",
    "#endgames": "Learn",
    "#endgame=fork": "The flying fork",
    "#drill=fork": "The flying fork",
    "#games": "Progress",
    "#open": "Open a game",
    "#analysis": "Analysis board",
    [`${game}&move=2`]: "Shared game",
    [`${game}&review`]: "Review",
    [`${game}&setup`]: "Set up a position",
    "#friend&clock=300%2B3": "People",
  };
  for (const [address, heading] of Object.entries(headings)) {
    await test.step(address, async () => {
      // Each is a first arrival, and no heading is left over from the one before.
      await page.goto("about:blank");
      await page.goto(`./${address}`);
      await player.expectScreen(heading);
    });
  }
  await expect(page.getByRole("combobox", { name: "Clock" })).toHaveValue("300+3");
});
