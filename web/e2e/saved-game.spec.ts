// The game in progress in a browser's real storage.
import { expect, Player, test } from "./player";

test("two tabs show one game, and closing them loses nothing, not even a capture that is due", async ({
  player,
  context,
}) => {
  const openTab = async () => {
    const tab = new Player(await context.newPage());
    await tab.page.goto("./");
    return tab;
  };
  await player.open({ moves: "a7 a1 d7 d1" });
  const second = await openTab();
  await second.ready();
  await second.tap("g7");
  await player.expectPoints(".takeable", "a1 d1");
  await Promise.all([player.page.close(), second.page.close()]);

  const third = await openTab();
  await third.expectPoints(".takeable", "a1 d1");
  await third.press("Undo");
  await third.press("Undo");
  await third.expectStones("a7 d7", "a1");
});

test("blocked storage is mentioned, and the game goes on", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await player.begin("2 players");
  await expect(player.status).toContainText("This browser is not saving");
  await player.play("d6 d2");
  await player.press("Menu");
  const help = page.waitForEvent("popup");
  await page.getByRole("link", { name: "Help" }).click();
  await (await help).close();
  await page.keyboard.press("Escape");
  await player.press("Undo");
  await player.expectStones("d6", "");
});
