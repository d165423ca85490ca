import { expect } from "@playwright/test";
import { poll, test } from "./player";

// No point is clicked twice running, which would be a double click.
const placing = "a5 b2 c5 d2 e5xb2 b3 a3 b2 a1xb2 d3 e3 b2";
const moving = "a1-c1 d3-d4 c1-a1xd4 b3-b4 a1-c1 b4-d4 c1-a1xd4";

/** Runs in the page. Gives how much darker the table is right beside the board than further out, from 0 to 1. */
async function shadowIn(picture: string): Promise<number> {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
  await image.decode();
  const board = document.querySelector(".board")?.getBoundingClientRect();
  const canvas = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
  if (!board || !canvas) return 0;
  canvas.drawImage(image, 0, 0, innerWidth, innerHeight);
  const green = (away: number) =>
    canvas.getImageData(board.right + away, board.y + board.height / 2, 1, 1).data[1] ?? 0;
  return 1 - green(5) / green(30);
}

/** Runs in the page: presses a point as a screen reader does, by a counted click with no pointer. */
function pressByScreenReader(point: string) {
  const press = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
  document.querySelector(`[data-point=${point}]`)?.dispatchEvent(press);
}

/** Runs in the page: says how far the offline copy has come. */
async function offlineCopy() {
  const copy = await navigator.serviceWorker.getRegistration();
  return (copy?.active ?? copy?.waiting ?? copy?.installing)?.state ?? "none";
}

test("the board casts its shadow, takes a screen reader's press, and the computer answers", async ({
  player,
  driver,
}) => {
  await player.begin("Nine men's", "Hard");
  await poll(async () => driver.run(shadowIn, await driver.picture())).toBeGreaterThan(0.1);
  await driver.run(pressByScreenReader, "d6");
  await poll(() => player.stones("white")).toEqual(["d6"]);
  await poll(() => player.stones("black")).toHaveLength(1);

  // In WebKit, a page that opens while the copy is being completed may never be told that it is.
  await poll(() => driver.run(offlineCopy, "")).toBe("activated");
});

test("a game is played by clicks and drags, outlives a reload from the offline copy, and is reviewed", async ({
  player,
  driver,
}) => {
  await player.begin("Six men's", "2 players");
  for (const move of placing.split(" ")) await player.play(move);

  // A page that is loading while the offline copy is completed does not come from it.
  await poll(() => driver.run(offlineCopy, "")).toBe("activated");
  await driver.reload();
  expect(await driver.run(() => navigator.serviceWorker.controller !== null, "")).toBe(true);
  await poll(() => player.stones("black")).toEqual(["b2", "b3", "d2", "d3"]);
  expect(await player.stones("white")).toHaveLength(6);

  for (const move of moving.split(" ")) await player.play(move);
  await poll(() => player.status()).toContain("White wins");

  await player.click("Review");
  await poll(() => player.status()).toMatch(/blunder|mistake/i);
});
