// A game with a clock keeps the screen on.
import { onTestFinished } from "vitest";
import { idleAfterImports } from "../../../testing/idle";
import { expect, liveGame, openLive, test } from "../../../testing/live";

/** Stands in for the device's wake locks. The result counts those that are held. */
function wakeLocks() {
  const locks = new Set();
  const request = async () => {
    const lock = { released: false, release: () => locks.delete(lock) };
    locks.add(lock);
    return lock;
  };
  navigator.wakeLock = { request };
  onTestFinished(() => delete navigator.wakeLock);
  return () => idleAfterImports().then(() => locks.size);
}

test("a timed game on one device keeps the screen on, until it is left or over", async ({
  player,
}) => {
  const held = wakeLocks();
  await player.goto();
  await player.press("Options");
  await player.select("Clock", /^1 min/);
  await player.choose("2 players");
  await player.press("Play");
  expect(await held()).toBe(1);
  await player.tap("d6");
  await player.menu("Home");
  expect(await held()).toBe(0);
  await player.press("Back to your game");
  expect(await held()).toBe(1);
  await player.menu("Resign for Black");
  await player.press("Resign");
  expect(await held()).toBe(0);
});

test("so does a timed live game, until it is over", async ({ player, server }) => {
  const held = wakeLocks();
  const clock = { control: "300+3", white: 300_000, black: 300_000 };
  await openLive(player, liveGame({ clock }));
  expect(await held()).toBe(1);
  await server.update(liveGame({ clock, seq: 3, stage: "over", conceded: "1-0" }));
  expect(await held()).toBe(0);
});
