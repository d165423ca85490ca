// A finished live game is reviewed by itself, like any other.
import { expect, liveGame, test } from "../../../testing/live";
import { rows } from "../../../testing/my-games";

const lost = {
  you: "black",
  stage: "over",
  moves: "d6 a7 f4 g1 b6 c3 f6xa7 e5 f2xg1",
  conceded: "1-0",
};

test("a live game is reviewed, and keeps its review when a rematch is offered", async ({
  player,
  device,
  server,
}) => {
  server.start(liveGame(lost));
  await player.goto("#games");
  await player.wait(2200);
  const [{ review }] = device.library();
  expect(review).toMatch(/^1 \d/);
  expect(rows(player)).toEqual([expect.stringMatching(/you lost.*[Tt]urned at move/)]);

  await server.update(liveGame({ ...lost, seq: 3, offers: { white: "rematch" } }));
  await player.until(() => expect(device.library()[0].rematchOffered).toBe(true));
  expect(device.library()[0].review).toBe(review);
});
