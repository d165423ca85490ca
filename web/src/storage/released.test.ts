// What the first release stored in players' browsers, and the links that it gave out, must open
// whole in every later one. The files in testdata/v1 are that page's own writing.
import { openMyGames, results, rows, titles } from "../../testing/my-games";
import { expect, type Player, released, test } from "../../testing/player";

const sixMensMoves =
  "a5 b2 c5 d2 e5xb2 b2 a3 b3 a1xb2 b2 e3 d3 a1-c1 d3-d4 c1-a1xd4 b3-b4 a1-c1".split(" ");

const listedMoves = (player: Player) => player.texts("[aria-label=Moves] button");

/** Black is down to three stones, and they only slide. */
async function expectNoFlying(player: Player, stone: string, neighbours: string) {
  expect(player.status).toContain("Black: slide a stone along a line.");
  await player.tap(stone);
  expect(player.points(".reachable")).toBe(neighbours);
}

test("a save keeps a capture that is due, and a shelved game with its undone moves", async ({
  player,
}) => {
  await player.open(released("save-capture.txt"));
  expect(player.stones).toEqual(["a7 d7 g7", "a1 d1"]);
  expect(player.points(".takeable")).toBe("a1 d1");
  await player.tap("d1");
  expect(player.status).toContain("Black: place a stone.");
  expect(player.stones).toEqual(["a7 d7 g7", "a1"]);

  await player.menu("Bring back the last game");
  expect(player.stones).toEqual(["d5 d6", "b6"]);
  expect(player.text("[data-chip=white]")).toContain("Medium");
  expect(player.text("[data-chip=black]")).toContain("You");
  await player.menu("Redo");
  expect(player.stones).toEqual(["d5 d6 d7", "b6"]);
  await player.press("Restart");
  expect(player.status).toContain("You are White");
});

test("a save keeps six men's without flying, and the moves that were undone", async ({
  player,
}) => {
  await player.open(released("save-six.txt"));
  expect(player.stones).toEqual(["a1 a3 a5 c5 e3 e5", "b2 b3 d2"]);
  await expectNoFlying(player, "d2", "c2 d3");
  await player.menu("Redo");
  await player.menu("Redo");
  expect(player.stones).toEqual(["a3 a5 c1 c5 e3 e5", "b2 b4 d2"]);
  await player.menu("Move list");
  expect(listedMoves(player)).toEqual(sixMensMoves);
});

test("a save keeps a resignation, a fixed colour and a draw from a set-up position", async ({
  player,
}) => {
  await player.openFinished(released("save-resigned.txt"));
  expect(player.status).toBe("The computer wins. You resigned.");
  expect(player.stones).toEqual(["d6", "b4"]);
  expect(player.text("[data-chip=black]")).toContain("Hard");
  await player.menu("Bring back the last game");
  expect(player.status).toBe("A draw. Both sides agreed to it.");
  expect(player.stones).toEqual(["b2 d1 f2 g1", "a4 a7 d5 d7 g4"]);
  await player.menu("Bring back the last game");
  await player.press("Rematch");
  expect(player.status).toContain("You are White");
});

test("settings keep every choice", async ({ player, device }) => {
  const isChecked = (role, name) => player.get(role, name).checked;
  device.store("settings", released("settings.json"));
  await player.goto();
  await player.press("Optionen");
  for (const name of ["Schwer", "6 Steine", "Schwarz"]) {
    expect(isChecked("radio", name), name).toBe(true);
  }
  expect(isChecked("checkbox", /^Springen/)).toBe(false);
  expect(isChecked("checkbox", /^Koordinaten/)).toBe(true);
  expect(isChecked("checkbox", /^Ton/)).toBe(false);
});

test("past games are listed and counted, and each opens", async ({ player, device }) => {
  const games = [
    ["Lost to Hard", "White · 2 moves", "d6", "b4"],
    ["Drew with Hard", "Black · 2 moves", "b2 d1 f2 g1", "a4 a7 d5 d7 g4"],
    ["Won against Easy", "White · 1 move", "a7 d6 d7 g7", "b2 d1"],
    ["2 players: Drawn", "2 moves", "a1", "g7"],
    ["2 players: White won", "3 moves", "d2 d6", "f4"],
    ["2 players: Black won", "20 moves · Six men's", "a1 b2 c1 c2 e1", "a3 b3 d2 e3"],
  ];
  device.store("games", released("games.json"));
  await player.goto();
  await player.press("Progress");
  expect(titles(player)).toEqual(games.map(([title]) => title));
  expect(results(player)).toEqual({ Easy: [1, 0, 0], Hard: [0, 1, 1] });
  for (const [i, [title, details, ...stones]] of games.entries()) {
    expect(rows(player)[i]).toContain(`Dec 25, 2026 · ${details}`);
    await player.chooseRow(title);
    expect(player.stones).toEqual(stones);
    await player.press("Back");
  }
});

test("the save, its shelf and the past games become one list, with no game twice", async ({
  player,
  device,
}) => {
  device.store("games", released("games.json"));
  await player.openFinished(released("save-resigned.txt"));
  await player.menu("Undo");
  await openMyGames(player);
  expect(titles(player)[0]).toBe("Lost to Hard");
  expect(rows(player)).toHaveLength(6);

  await player.open(released("save-capture.txt"));
  await openMyGames(player);
  expect(rows(player)).toHaveLength(8);
  await player.chooseRow("Unfinished against Medium");
  expect(player.stones).toEqual(["d5 d6", "b6"]);
});

test("progress keeps the lessons, and puzzles solved with and without help", async ({
  player,
  device,
}) => {
  device.store("progress", released("progress.json"));
  await player.goto();
  await player.press("Learn");
  expect(player.texts("li").filter((row) => row.includes("Done"))).toEqual([
    expect.stringContaining("Mills"),
    expect.stringContaining("Double threats"),
  ]);
  await player.press("Puzzles", "All puzzles");
  const grades = [...player.all("ul")[1].children].map((row) => row.textContent);
  const solved = [
    /Beginner\s*1 of/,
    /Easy\s*1 of/,
    /Medium\s*0 of/,
    /Hard\s*0 of/,
    /Expert\s*0 of/,
  ];
  expect(grades).toEqual(solved.map((pattern) => expect.stringMatching(pattern)));
});

test("a link to a game has its rules and every move", async ({ player }) => {
  await player.goto(released("link-game.txt"));
  expect(listedMoves(player)).toEqual(sixMensMoves);
  expect(player.stones).toEqual(["a3 a5 c1 c5 e3 e5", "b2 b4 d2"]);
  await expectNoFlying(player, "b4", "b3 c4");
});

test("a link to a finished game has its result", async ({ player }) => {
  await player.goto(released("link-finished.txt"));
  expect(listedMoves(player)).toEqual(["d6", "b4"]);
  expect(player.status).toContain("Black won.");
});

test("a link to a position has its rules, stones and side to move", async ({ player }) => {
  await player.goto(released("link-position.txt"));
  expect(player.text()).toContain("No moves yet.");
  expect(player.stones).toEqual(["a3 a5 c1 c5 e3 e5", "b2 b4 d2"]);
  await expectNoFlying(player, "b4", "b3 c4");
});
