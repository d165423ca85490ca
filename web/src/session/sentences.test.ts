// How the end of a game is put into words, where no player of it is at the board.
import { expect, positions, released, test } from "../../testing/player";

test.for([
  [`[Position "${positions.winning}"] g4-g7xa1`, /^White won. Black has only two stones left.$/],
  ["a4 a1 a7 b2 b4 c4 b6 d5 c5 e3 d6 f4 d7 f6 e4 g4 e5 g7", /^Black won. White is blocked/],
  [`[Position "${positions.sliding.replace(/0$/, "49")}"] d6-d5`, /50 moves were played/],
  ["1. d6 f4 0-1", /^Black won. White resigned or forfeited.$/],
])("a finished record says how it ended: %s", async ([text, said], { player }) => {
  await player.goto("#open");
  await player.fill(/./, text);
  await player.press("Open");
  expect(player.status).toMatch(said);
});

test("a game of the player's own says that they resigned", async ({ player, device }) => {
  device.store("games", released("games.json"));
  await player.goto("#games");
  await player.chooseRow("Lost to Hard");
  expect(player.status).toBe("Black won. You resigned.");
});
