import { expect } from "@playwright/test";
import { poll, test } from "./player";

const placing = "a7 c5 d7 e3 g7xc5 b6 g4 f2 g1xb6 c5 d1 d3 a1xf2 e5 a4xc5 c4 d6 b2";
const moving = "a4-b4 c4-c5 b4-a4xb2 c5-c4 a4-b4 c4-c5 b4-a4xc5 e5-d5 a4-b4 d5-c5 b4-a4xc5";

test("a game is played by clicks and drags, outlives a reload, and is reviewed", async ({
  player,
  driver,
}) => {
  await player.begin("2 players");
  for (const move of placing.split(" ")) await player.play(move);

  await driver.reload();
  await poll(() => player.stones("black")).toEqual(["b2", "c4", "d3", "e3", "e5"]);
  expect(await player.stones("white")).toHaveLength(9);

  for (const move of moving.split(" ")) await player.play(move);
  await poll(() => player.status()).toContain("White wins");

  await player.click("Review");
  await poll(() => player.status()).toMatch(/blunder|mistake/i);
});

test("the computer answers a move", async ({ player }) => {
  await player.begin("Hard");
  await player.play("d6");
  await poll(() => player.stones("black")).toHaveLength(1);
});

test("the whole site is kept for use offline", async ({ player, driver }) => {
  await player.begin();
  await poll(() => driver.run(() => navigator.serviceWorker.controller?.state, "")).toBe(
    "activated",
  );
});
