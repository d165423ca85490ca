// Claiming the win from a friend who has left.
import { expect, liveGame, openLive, test } from "../../../testing/live";

const clock = { control: "300+3", white: 300_000, black: 300_000 };
const game = (changes) => liveGame({ you: "black", moves: "d6 f4", clock, ...changes });
const away = { white: { here: false } };

test("the wait begins when a friend is away on their own turn, and ends if they come back", async ({
  player,
  server,
}) => {
  await openLive(player, game({ ...away, moves: "d6" }));
  expect(player.status).toMatch(/^Ann is away\./);
  expect(player.text("[data-chip=white]")).toContain("away");
  await server.update(game({ ...away, seq: 3, claimIn: 60_000 }));
  expect(player.status).toContain("You can claim the win in 60 seconds.");
  await player.wait(10_000);
  expect(player.status).toContain("You can claim the win in 50 seconds.");
  expect(player.find("button", "Claim the win")).toBeNull();
  await server.update(game({ seq: 3 }));
  expect(player.status).toBe("Ann is thinking…");
});

test("a claim that the server grants is a win, and in the review no resignation", async ({
  player,
  server,
}) => {
  await openLive(player, game({ ...away, claimIn: 2000 }));
  await player.wait(1999);
  expect(player.find("button", "Claim the win")).toBeNull();
  await player.wait(1);
  server.answers.claim = () => ({ reason: "tooSoon" });
  await player.press("Claim the win");
  expect(player.status).toContain("has not been away for long enough");
  await server.update(game({ ...away, claimIn: 0 }));
  expect(player.status).toContain("You can wait, or claim the win.");

  const won = game({ ...away, seq: 3, stage: "over", conceded: "0-1", abandoned: true });
  server.answers.claim = () => void server.update(won);
  await player.press("Claim the win");
  expect(player.status).toBe("You win! Ann was away for too long.");
  await player.press("Review");
  await player.until(() => expect(player.status).toContain("White was away for too long."));
});
