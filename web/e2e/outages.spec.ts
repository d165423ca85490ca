// Live games where the server is killed, cut off, elsewhere or not there at all.
import { Distant } from "./distant";
import { cloudflarePages, exportSite, without } from "./host";
import { expect, phone } from "./player";
import { test } from "./serving";

test.use(phone);

test("a killed server and a dead connection only pause the game", async ({
  player,
  page,
  serving,
}) => {
  await serving.start();
  await page.goto(serving.address);
  const friend = await Distant.invite(page, { clock: "600+5" });
  await page.goto(`${serving.address}#live=${friend.id}`);
  await player.press("Join");
  await player.ready();
  await friend.act("play", { to: "d6" });
  await player.expectStones("d6", "");

  await serving.kill();
  await expect(player.status).toHaveText(
    "Paused: there is no connection to the server. Trying again…",
  );
  await player.tap("a1");
  await serving.start();
  await expect(player.status).toContainText("You are Black.");

  // The move goes into a connection that is dead, which the page cannot know yet.
  serving.stall();
  await player.tap("f4");
  await player.expectStones("d6", "f4");
  await expect.poll(async () => (await player.library())[0].moves).toBe(2);
  await page.reload();
  await expect(player.status).toHaveText("White is to move, but is away.");
  await player.expectStones("d6", "f4");
});

test("a static site plays through a live server elsewhere, once that allows it", async ({
  player,
  page,
  host,
  serving,
  morris,
}) => {
  await serving.start();
  host.site = exportSite(morris, "--live", serving.address);
  await page.goto("./#friend");
  await expect(player.status).toContainText("Paused");
  await expect(player.button("Play by message")).toBeVisible();

  await serving.kill();
  await serving.start("--origin", host.address);
  await player.press("Invite");
  await expect(page.locator("[data-invite]")).toHaveAttribute(
    "data-invite",
    RegExp(`^${host.address}invitation.html#live=\\w+$`),
  );
});

test("a static site with no live server offers play by message, and says what that is", async ({
  player,
  page,
  host,
}) => {
  await page.goto("./");
  await player.press("Play a friend");
  await expect(page.getByText("You make a move and send your friend a link.")).toBeVisible();
  await player.choose("Six men's");
  await player.press("Play by message");
  await player.ready();
  await player.tap("c5");
  await player.press("Send it");
  expect(await player.shared("Record")).toMatch(/Six[\s\S]*1\. c5/);
  await expect.poll(async () => (await player.library())[0]?.kind).toBe("message");

  [host.site, host.habits] = [without(host.site, /live\.json/), cloudflarePages];
  await page.goto("./#live=abc");
  await expect(player.status).toHaveText("This site has no server for live games just now.");
});
