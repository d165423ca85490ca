// Live games under other rules, and the verdicts that a live game withholds.

import { expect, phone, test } from "./player";
import { RemoteFriend } from "./remote-friend";

test.use(phone);

test("a guest is told the rules and plays Lasker morris, and a host chooses the tournament's", async ({
  player,
  page,
}) => {
  await page.goto("./");
  const friend = await RemoteFriend.invite(page, { rules: "lasker-fly-0-takefrommills" });
  await page.goto(`./#live=${friend.id}`);
  await expect(page.locator(".terms")).toContainText("mills are not safe, no draw limit");
  await player.expectScreen("Lasker Morris");
  await player.press("Join");
  await player.ready();
  await friend.act("play", { to: "d6" });
  await player.expectMover("black");
  await player.tap("f4");
  await player.expectMover("white");
  await expect
    .poll(async () => (await friend.ask({ type: "peek", game: friend.id })).game.state.moves)
    .toBe("d6 f4");
  await friend.act("play", { from: "d6", to: "d5" });
  await player.expectStones("d5", "f4");
  await player.expectScreen("Lasker Morris House rules");

  await page.goto("./#friend");
  await player.press("More games");
  await page.getByRole("checkbox", { name: "Tournament rules" }).check();
  await player.press("Done");
  await expect(page.getByRole("combobox")).toHaveValue("600+0");
  await player.press("Invite");
  await page.goto(await page.locator("[data-invite]").getAttribute("data-invite"));
  await expect
    .poll(async () => (await player.library()).map(({ link }) => link).join())
    .toContain("9f40r");
});

test("a live game gets no verdict until it is over", async ({ player, page }) => {
  await page.goto("./");
  const friend = await RemoteFriend.invite(page);
  await page.goto(`./#live=${friend.id}`);
  await player.press("Join");
  await player.ready();
  await friend.act("play", { to: "d6" });
  await expect.poll(async () => (await player.library())[0]?.moves).toBe(1);
  await page.goto("./#analysis");
  await page.locator(".source").waitFor();
  await player.tap("b4"); // The same position, turned.
  await expect(player.status).toContainText("No verdicts here until your live game is over.");
  await expect(player.button("Play from here")).toHaveCount(0);
});
