import { expect, phone, test } from "./player";

const toTwoStones =
  "b4 e5 d2 a1 f2 f4 b2xf4 g4 b6xe5 e5 f6 a7 f4xe5 a4xb2 g7 e4 b2xe4 d7 b6-d6 g4-g1 b4-b6xg1 " +
  "a4-b4 d2-d1 b4-a4xb2 f4-g4 a4-b4 d1-g1xb4 a1-b4 g4-f4xb4";

const toBlockade =
  "b3 a3 e1 d4 a1 d2 c1xd2 d3 e5 d2xe5 b2 c2 e1-e3 d4-c4 e3-e1xc2 d3-e3 b2-c2 c4-b4 b3-b2 b4-b3";

for (const [device, options] of Object.entries({ finger: phone, mouse: {} })) {
  test.describe(`with a ${device}`, () => {
    test.use(options);
    const [first, second] =
      device === "finger" ? (["drag", "tap"] as const) : (["tap", "drag"] as const);

    test(`a game of nine men's is played by ${first} down to two stones`, async ({ player }) => {
      await player.begin("2 players");
      await player.play(toTwoStones, first);
      await expect(player.status).toHaveText("White wins! Black has only two stones left.");
      await player.expectStones("b6 d6 f2 f4 f6 g1 g7", "a7 d7");
    });

    test(`a game of six men's is played by ${second} to a blockade`, async ({ player, page }) => {
      await player.begin("2 players", "Six men's");
      await player.play(toBlockade, second);
      await expect(player.status).toContainText("Black wins! White is blocked, and a side that");
      await expect(page.getByText("Black wins!")).toHaveCount(1);
      await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
    });
  });
}

test("Hard beats an aimless player, and the page suggests a step down", async ({
  player,
  page,
}) => {
  await player.begin("Hard", "Six men's");
  await player.fixChance();
  await player.playAimlessly();
  await expect(player.status).toContainText("The computer wins.");
  await expect(page.locator(".offers .primary")).toHaveAccessibleDescription("the turning point");
  await expect(page.locator(".laurels")).toHaveCount(0);
  await player.press("Easier");
  await expect(page.locator("[data-chip=white]")).toContainText("Level");
  await player.expectMover("black");
});
