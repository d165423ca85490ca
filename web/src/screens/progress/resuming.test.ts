// No action drops a game: My games lists it, and it goes on from there.
import { openMyGames, rows } from "../../../testing/my-games";
import { expect, type Player, test } from "../../../testing/player";

async function playFromHere(player: Player) {
  await player.menu("Analysis board");
  await player.press("Play from here");
}

const actions = [
  {
    name: "Play from here, twice",
    act: (player) => playFromHere(player).then(() => playFromHere(player)),
    games: 3,
  },
  {
    name: "Play from here and Restart",
    act: (player) => playFromHere(player).then(() => player.press("Restart")),
    games: 2,
  },
  {
    name: "two new games",
    act: async (player) => {
      for (const point of ["a1", "g7"]) {
        await player.press("Restart");
        await player.tap(point);
      }
    },
    games: 3,
  },
  {
    name: "Undo to the start, and Restart",
    act: (player) => player.press("Undo", "Undo", "Undo", "Restart"),
    games: 1,
  },
];

for (const { name, act, games } of actions) {
  test(`a game can be resumed after ${name}`, async ({ player, device }) => {
    // Nothing here needs the analysis board's search.
    device.workers.behaviour = "silent";
    await player.begin("2 players");
    await player.play("d6 f4 d2");
    await act(player);
    await openMyGames(player);
    expect(rows(player)).toHaveLength(games);
    await player.reload();
    const first = rows(player).findIndex((row) => /2 players.*3 moves(?!.*Practice)/.test(row));
    await player.click(player.all("[data-game] .row")[first]);
    expect(player.stones).toEqual(["d2 d6", "f4"]);
    await player.tap("b4");
    await openMyGames(player);
    expect(rows(player)[0]).toContain("4 moves");
    expect(rows(player)).toHaveLength(games);
  });
}

test("a game is resumed with its opponent, colour, rules and the capture that is due", async ({
  player,
}) => {
  const moves = "a7 b6 d7 d6 g1";
  await player.open({ opponent: "medium", you: "black", flying: false, moves, pending: "f6" });
  await player.menu("Home");
  await player.choose("2 players");
  for (const point of ["a1", "g7"]) {
    await player.press("Play");
    await player.tap(point);
    await player.menu("Home");
  }
  await player.wait(100);
  await player.press("Progress");
  await player.chooseRow("Unfinished against Medium");
  expect(player.points(".takeable")).toBe("a7 d7 g1");
  expect(player.text("[data-chip=white]")).toContain("Medium");
  await player.menu("Share");
  expect(await player.shared("Record")).toContain('[Flying "no"]');
});
