// Live games whose server is killed, or is on another site than the page.

import { mergeTests } from "@playwright/test";
import { exportSite, test as withHost } from "./host";
import { test as withServer } from "./killable-server";
import { expect, phone } from "./player";
import { RemoteFriend } from "./remote-friend";

const test = mergeTests(withHost, withServer);

test.use(phone);

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a move outlasts a dead connection, a killed server and the page", async ({
    player,
    page,
    server,
  }) => {
    await server.start();
    await page.goto(server.address);
    const friend = await RemoteFriend.invite(page);
    await page.goto(`${server.address}#live=${friend.id}`);
    await player.press("Join");
    await player.ready();
    await friend.act("play", { to: "d6" });
    await player.expectStones("d6", "");
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    // The move goes into a connection that is dead, which the page cannot know yet.
    server.stall();
    await player.tap("f4");
    await player.expectStones("d6", "f4");
    await server.kill();
    await page.reload();
    await expect(player.status).toHaveText(
      "There is no connection. Your move goes out when it is back.",
    );
    await player.expectStones("d6", "f4");

    await page.goto("about:blank");
    await server.start();
    await page.goto(`${server.address}#lessons`);
    await expect.poll(async () => (await player.library())[0].moves).toBe(2);
  });
});

test("a static site plays through a live server elsewhere, once that allows it", async ({
  player,
  page,
  host,
  server,
  morris,
}) => {
  await server.start();
  host.site = exportSite(morris, "--live", server.address);
  await page.goto("./#friend");
  await expect(player.status).toContainText("There is no connection");

  await server.kill();
  await server.start("--origin", host.address);
  await player.press("Invite");
  await expect(page.locator("[data-invite]")).toHaveAttribute(
    "data-invite",
    RegExp(`^${host.address}invitation.html#live=\\w+$`),
  );
});
