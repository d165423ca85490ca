// Each game counts once in the table of results, and says if it was helped or practice.
import { fireEvent } from "@testing-library/dom";
import { idle } from "../../../testing/idle";
import { openMyGames, results, rows } from "../../../testing/my-games";
import { expect, positions, released, test } from "../../../testing/player";

const winning = { opponent: "hard", start: positions.winning };

test("a win, Undo and another win count once", async ({ player, device }) => {
  device.store("games", released("games.json"));
  await player.open(winning);
  await player.play("g4-g7xa1");
  await player.wait(100);
  expect(device.library()[0]).toMatchObject({ outcome: "white", helped: false });
  await player.menu("Undo");
  await player.play("g4-g7xd1");
  expect(player.status).toContain("You win!");
  await player.reload();
  await openMyGames(player);
  const wins = rows(player).filter((row) => row.includes("Won against Hard"));
  expect(wins.map((row) => row.includes("Practice"))).toEqual([true, false]);
  expect(rows(player)).toHaveLength(8);
  expect(results(player).Hard).toEqual([1, 1, 1]);
});

test("a hint marks the game as helped, for good", async ({ player }) => {
  await player.open(winning);
  await player.tap("g4");
  await player.press("Hint");
  await player.until(() => expect(player.points(".hinted")).toBe("g4 g7"));
  expect(player.points(".selected")).toBe("g4");
  await player.reload();
  await player.play("g4-g7xa1");
  await openMyGames(player);
  expect(rows(player)).toEqual([expect.stringMatching(/Won against Hard.*Helped/)]);
});

test("Try again at the computer's move keeps the colour, and is practice", async ({ player }) => {
  const start = "WW./.../W../...B../.../.../BB. w 0 0 0";
  await player.openFinished({ opponent: "hard", start, moves: "c5-c4 e4-g1xa7" });
  await player.wait(100);
  await player.press("Review");
  fireEvent.input(await player.until(() => player.get("slider")), { target: { value: "2" } });
  await idle();
  await player.press("Try again from here");
  expect(player.text("[data-chip=white]")).toContain("You");
  await player.play("c5-g7xe4");
  expect(player.status).toContain("You win!");
  await openMyGames(player);
  expect(rows(player)).toEqual([
    expect.stringMatching(/Won against Hard.*Practice/),
    expect.stringContaining("Lost to Hard"),
  ]);
  expect(results(player)).toEqual({ Hard: [0, 0, 1] });
});

test("a deleted game does not count, and can be brought back now or on another day", async ({
  player,
  device,
}) => {
  device.store("games", released("games.json"));
  await player.goto("#games");
  await player.press("Delete: Drew with Hard");
  expect(results(player).Hard).toEqual([0, 0, 1]);
  await player.chooseRow("Won against Easy");
  expect(player.stones).toEqual(["a7 d6 d7 g7", "b2 d1"]);
  await player.press("Back", "Bring back: Drew with Hard");
  expect(rows(player)).toHaveLength(6);

  await player.press("Delete: Lost to Hard");
  expect(device.library()[0].deleted).toBe(Date.now());
  await player.goto("#games");
  expect(rows(player)).toHaveLength(5);
  await player.press("Bring back: Lost to Hard");
  expect(results(player).Hard).toEqual([0, 1, 1]);
});
