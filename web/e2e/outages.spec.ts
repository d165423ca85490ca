// Live games where the server is killed, cut off, elsewhere or not there at all.
import { Distant } from "./distant";
import { cloudflarePages, exportSite, without } from "./host";
import { expect, type Player, phone } from "./player";
import { test } from "./serving";

test.use(phone);

/** The seconds on the clock of the player, who has Black. */
async function secondsOf({ page }: Player) {
  const [minutes, seconds] = (await page.locator("[data-chip=black] .chip-time").innerText()).split(
    ":",
  );
  return 60 * Number(minutes) + Number(seconds);
}

async function joinGame(player: Player, address: string, terms = {}) {
  await player.page.goto(address);
  const friend = await Distant.invite(player.page, terms);
  await player.page.goto(`${address}#live=${friend.id}`);
  await player.press("Join");
  await player.ready();
  await friend.act("play", { to: "d6" });
  await player.expectStones("d6", "");
  return friend;
}

test("a frozen page is away, and neither that nor a cut connection shows too much time", async ({
  player,
  page,
  serving,
}) => {
  await serving.start();
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      noted = Object.assign(window, { socket: this });
    };
  });
  const friend = await joinGame(player, serving.address, { clock: "600+0" });
  const told = async () => (await friend.ask({ type: "peek", game: friend.id })).game;
  const expectTrueClock = async () => {
    const truth = Math.ceil((await told()).state.clock.black / 1000);
    // The digits are drawn once a second.
    expect(await secondsOf(player)).toBeLessThanOrEqual(truth + 1);
    expect(await secondsOf(player)).toBeGreaterThan(truth - 5);
  };
  await player.tap("f4");
  await expect.poll(async () => (await told()).state.moves).toBe("d6 f4");

  const tools = await page.context().newCDPSession(page);
  await tools.send("Debugger.enable");
  await tools.send("Debugger.pause");
  await friend.act("play", { to: "d2" });
  await expect.poll(async () => (await told()).black.here, { intervals: [250] }).toBe(false);
  await tools.send("Debugger.disable");
  await player.expectStones("d2 d6", "f4");
  await expectTrueClock();

  // The page makes no new socket until the server's health answers.
  await page.route("**/live/health", (route) => route.abort());
  await page.evaluate(() => window.socket.close());
  await expect(player.status).toHaveText("There is no connection to the server. Trying again…");
  const before = await secondsOf(player);
  await expect.poll(() => secondsOf(player)).toBeLessThan(before - 1);
  await expectTrueClock();
  await page.unrouteAll();
  await expect(player.status).not.toContainText("no connection");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a move outlasts a dead connection, a killed server and the page", async ({
    player,
    page,
    serving,
  }) => {
    await serving.start();
    await joinGame(player, serving.address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    // The move goes into a connection that is dead, which the page cannot know yet.
    serving.stall();
    await player.tap("f4");
    await player.expectStones("d6", "f4");
    await serving.kill();
    await page.reload();
    await expect(player.status).toHaveText(
      "There is no connection. Your move goes out when it is back.",
    );
    await player.expectStones("d6", "f4");

    await page.goto("about:blank");
    await serving.start();
    await page.goto(`${serving.address}#lessons`);
    await expect.poll(async () => (await player.library())[0].moves).toBe(2);
  });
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
  await expect(player.status).toContainText("There is no connection");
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
