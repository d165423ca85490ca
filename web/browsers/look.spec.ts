import { poll, test } from "./player";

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

test("the board casts its shadow", async ({ player, driver }) => {
  await player.begin("2 players");
  await poll(async () => driver.run(shadowIn, await driver.picture())).toBeGreaterThan(0.1);
});
