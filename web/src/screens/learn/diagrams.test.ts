// The diagram with which a chapter of the middle game begins.
import { expect, test } from "../../../testing/player";

test.for([
  ["a long slide", "lockMill"],
  ["a short slide", "stoneDown"],
  ["a placement", "lastStones"],
])("%s has an arrow", async ([, chapter], { player }) => {
  await player.goto(`#middlegame=${chapter}`);
  expect(player.all(".marks .arrow")).toHaveLength(1);
});
