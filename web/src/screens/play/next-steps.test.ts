// What the page says and offers when a game against the computer is over.
import { playAimlessly } from "../../../testing/aimless";
import { expect, positions, test } from "../../../testing/player";

/** White wins with b4-a4, after a game from the empty board. */
const nearlyWon = `a7 c5 d7 e3 g7xc5 b6 g4 f2 g1xb6 c5 d1 d3 a1xf2 e5 a4xc5 c4 d6 b2
  a4-b4 c4-c5 b4-a4xb2 c5-c4 a4-b4 c4-c5 b4-a4xc5 e5-d5 a4-b4 d5-c5`.replace(/\s+/g, " ");

test("a win is celebrated, marks its step if unaided, and leads to the next", async ({
  player,
  device,
}) => {
  device.site.cutOffMastersData();
  await player.open({ opponent: "easy", moves: nearlyWon });
  await player.play("b4-a4xc5");
  expect(player.all(".laurels")).toHaveLength(1);
  expect(player.text(".game-effect")).toBe("You have beaten Easy! Game rating 560");
  expect(player.one(".offers .primary")).toBe(player.get("button", "Harder"));
  await player.press("Harder");
  expect(player.text("[data-chip=white]")).toContain("Level 2");
  await player.wait(100);
  expect(device.library()).toContainEqual(expect.objectContaining({ outcome: "white" }));

  await player.open({ opponent: "3", moves: nearlyWon });
  await player.press("Hint");
  expect(player.one(".hint-ring")).not.toBeNull();
  await player.play("b4-a4xc5");
  await player.wait(100);
  expect(player.text(".game-effect")).toBe(
    "Level 3 is still to beat A game with help does not count",
  );
  await player.menu("Home");
  await player.press("More levels");
  expect(player.get("radio", "Level 2").checked).toBe(true);
  expect(player.get("radio", /./, { description: /Beaten/ })).toBe(player.get("radio", "Easy"));
  expect(player.get("radio", /./, { description: /Fits you/ })).toBe(
    player.get("radio", "Level 2"),
  );
});

test("a loss shows what it cost, and Easier offers the level that fits the rating", async ({
  player,
}) => {
  await player.open({ opponent: "easy", moves: nearlyWon });
  await player.play("b4-a4xc5");
  await player.wait(100);
  for (const [opponent, effect] of [
    ["3", "Level 3 is still to beat Game rating 507 (−53)"],
    ["hard", "Hard is still to beat Game rating 507 (±0)"],
  ]) {
    await player.open({ opponent, moves: "d6 f4" });
    await player.menu("Resign");
    await player.press("Resign");
    // It is the same before the library has the game, and after.
    expect(player.text(".game-effect")).toBe(effect);
    await player.wait(100);
    await player.reload();
    expect(player.text(".game-effect")).toBe(effect);
  }
  expect(player.texts(".offers button, .controls button")).toEqual([
    "Reviewthe turning point",
    "Rematch",
    "EasierLevel 2",
  ]);
});

test("Hard beats an aimless player, and the page suggests a step down", async ({ player }) => {
  await player.begin("Hard", "Six men's");
  await playAimlessly(player);
  expect(player.status).toContain("The computer wins.");
  const review = player.get("button", "Review", { description: "the turning point" });
  expect(player.one(".offers .primary")).toBe(review);
  expect(player.one(".laurels")).toBeNull();
  await player.press("Easier");
  expect(player.text("[data-chip=white]")).toContain("Level 7");
  await player.computerMoves();
  expect(player.status).toContain("You are Black");
});

test("Unbeatable is the step after Master", async ({ player }) => {
  await player.open({ opponent: "master", start: positions.winning });
  await player.play("g4-g7xa1");
  await player.press("Harder");
  expect(player.text("[data-chip=white]")).toContain("Unbeatable");
});

test.for([
  ["unbeatable", "A draw: a triumph! Nobody can do better against Unbeatable."],
  ["master", "A draw. 50 moves were played without a mill."],
])("against %s: %s", async ([opponent, words], { player }) => {
  await player.open({ opponent, start: positions.sliding.replace(/0$/, "49") });
  await player.play("a7-a4");
  expect(player.status).toBe(words);
});
