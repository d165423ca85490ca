// When the page pings, gives a connection up, and tries again.
import { idle } from "../../testing/idle";
import { expect, liveGame, openLive, setHidden, test } from "../../testing/live";

const noConnection = "There is no connection to the server. Trying again…";

test("the page pings after 2.5 s of its own silence and as it hides, and asks again as it wakes", async ({
  player,
  server,
}) => {
  await openLive(player, liveGame());
  server.requests.length = 0;
  const sent = () => server.requests.map(({ type, hidden }) => (hidden ? "hidden" : type));
  await player.wait(2499);
  await server.update(liveGame());
  expect(sent()).toEqual([]);
  await player.wait(1);
  expect(sent()).toEqual(["ping"]);
  await setHidden(true);
  expect(sent()).toEqual(["ping", "hidden"]);
  await setHidden(false);
  document.dispatchEvent(new Event("resume"));
  expect(sent()).toEqual(["ping", "hidden", "ping", "open", "ping", "open"]);
});

test("a connection is given up after 3 s without an answer, and comes back by itself", async ({
  player,
  server,
}) => {
  await openLive(player, liveGame());
  server.hold();
  await player.wait(2500 + 2999);
  expect(player.status).not.toBe(noConnection);
  await player.wait(1);
  expect(player.status).toBe(noConnection);
  await server.release();
  expect(player.status).not.toBe(noConnection);
});

test("no new socket is made until the server's health answers", async ({
  player,
  device,
  server,
}) => {
  await openLive(player, liveGame());
  await server.stop();
  server.start();
  const restore = device.site.cutOff(/health/);
  await player.wait(5000);
  expect(player.status).toBe(noConnection);
  restore();
  await player.wait(1000);
  expect(player.status).not.toBe(noConnection);
});

test("with no game open the page seldom pings or tries to connect, until one is opened", async ({
  player,
  server,
}) => {
  await player.goto();
  server.requests.length = 0;
  await player.wait(29_999);
  expect(server.requests).toEqual([]);
  await player.wait(1);
  expect(server.requests).toMatchObject([{ type: "ping" }]);

  const triesIn = async (seconds: number) => {
    const before = server.tries;
    await player.wait(1000 * seconds);
    return server.tries - before;
  };
  await server.stop();
  await triesIn(40);
  expect(await triesIn(60)).toBeLessThan(3);
  player.app.router.go({ screen: "live", id: "g" });
  await idle();
  expect(await triesIn(10)).toBeGreaterThan(8);
});
