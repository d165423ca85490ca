// Whole games, by real gestures.
import { expect, phone, test } from "./player";

/** The middle part is dragged, and the rest is tapped. */
const toBlockade = [
  "b3 a3 e1 d4 a1 d2",
  "c1xd2 d3 e5 d2xe5 b2 c2 e1-e3 d4-c4 e3-e1xc2 d3-e3",
  "b2-c2 c4-b4 b3-b2 b4-b3",
];

for (const [device, options] of Object.entries({ finger: phone, mouse: {} })) {
  test.describe(`with a ${device}`, () => {
    test.use(options);

    test("a game of six men's is dragged and tapped to a blockade", async ({ player, page }) => {
      await player.begin("2 players", "Six men's");
      for (const [i, moves] of toBlockade.entries())
        await player.play(moves, i % 2 ? "drag" : "tap");
      await expect(player.status).toContainText("Black wins! White is blocked, and a side that");
      await expect(page.getByText("Black wins!")).toHaveCount(1);
      await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
    });
  });
}
