// The site's puzzles: solving them, their sets, the puzzle of the day, and the player's rating.
import { readFileSync } from "node:fs";
import { vi } from "vitest";
import { followHints, rowOf } from "../../../testing/coaching";
import type { Device } from "../../../testing/device";
import { inRepository } from "../../../testing/fixtures";
import { idle } from "../../../testing/idle";
import { expect, test } from "../../../testing/player";

function servePuzzles(device: Device, file: string) {
  device.site.route(/puzzles\.txt/, () => new Response(file));
}

/** Two puzzles for beginners. */
const easyPuzzles = `morris puzzles 1
fly-50\tW../.W./.../...B../W../.../BB. w 0 0 0\tsave\t1\ta7-g1
fly-50\t.../BB./.../.W..../.../.W./... w 7 7 0\tsave\t1\tf6
`;

test("a puzzle answers each right move, and its progress is kept", async ({ player, device }) => {
  const file = inRepository("internal/coach/puzzle/testdata/version-1.txt");
  servePuzzles(device, readFileSync(file, "utf8"));
  device.store("progress", '{"version":1,"lessons":[],"solved":["34054wd0"],"helped":[]}');
  device.workers.behaviour = "silent";
  await player.goto("#puzzles");
  await player.press("All puzzles");
  expect(rowOf(player, "Expert")).toContain("1 of 1");
  expect(rowOf(player, "Double threat")).toContain("0 of 1");
  await player.chooseRow("Double threat");

  expect(player.status).toContain("White to move and win.");
  await player.tap("f6");
  await player.wait(1099);
  expect(player.points("[data-stone=black]")).toBe("c4 d2");
  await player.wait(1);
  expect(player.status).toContain("Black has answered.");
  await player.play("f2xc4");
  await player.press("Try again");
  expect(player.points(".takeable")).toBe("b6 c4 d2");
  await player.tap("d2");
  expect(player.status).toContain("Solved, with some help.");
  expect(JSON.parse(device.stored("progress")).helped).toHaveLength(1);

  await player.press("Analyse");
  expect(player.heading).toBe("Analysis board");
  await player.press("Back");
  expect(player.status).toContain("Solved");
  await player.press("Back");
  expect(rowOf(player, "Double threat")).toContain("1 of 1");
});

test("each day has its own puzzle, with no tables", async ({ player, device }) => {
  servePuzzles(device, easyPuzzles);
  device.site.cutOff(/^tables/);
  const reconnect = device.site.cutOff(/puzzles\.txt/);
  await player.goto("#lessons");
  await player.press("Puzzles");
  expect(player.status).toContain("could not be loaded");
  reconnect();
  await player.press("Try again");
  expect(player.heading).toBe("Today's puzzle");

  const boards = [];
  for (const date of ["2030-01-01T00:01", "2030-01-01T23:59", "2030-01-02T00:01"]) {
    vi.setSystemTime(new Date(date));
    await player.press("Back", "Puzzles");
    expect(player.heading).toBe("Today's puzzle");
    boards.push(player.stones);
  }
  expect(boards[1]).toEqual(boards[0]);
  expect(boards[2]).not.toEqual(boards[0]);
});

test("the site's own puzzles fill every grade, can be solved, and know each move's value", async ({
  player,
  device,
}) => {
  const reconnect = device.site.cutOff(/^tables/);
  await player.goto("#puzzle=sets");
  expect(player.all("ul")[1].children).toHaveLength(5);
  await player.chooseRow("Beginner");
  await followHints(player);
  await player.press("Next puzzle");
  expect(player.status).toContain("to move and");
  await player.press("Back");
  expect(rowOf(player, "Beginner")).toMatch(/Beginner\s*1 of/);

  // Master misjudges this wrong move, but the puzzle's file has its value.
  reconnect();
  player.app.router.go({ screen: "puzzle", id: "8jsgkgd2" });
  await idle();
  await player.tap("b2");
  expect(player.status).toContain("That lets the win slip.");
  expect(player.status).toContain("Watch how Master would answer");
});

test("a wrong move is refuted on the board, and the rating follows", async ({ player, device }) => {
  servePuzzles(device, easyPuzzles);
  vi.setSystemTime(new Date(2030, 0, 1)); // The order depends on which is the day's puzzle.
  await player.goto("#puzzle=next");
  expect(player.text(".caption")).toBe("Beginner · Puzzle rating: 750");
  await player.play("a7-d7");
  expect(player.status).toContain("That loses.");
  expect(player.status).toContain("You do not stop the threat to close the marked mill.");
  await player.wait(1000);
  expect(player.points("[data-stone=black]")).toBe("a1 d1 g1");
  await player.press("Try again");
  await player.play("a7-g1");
  await player.reload();
  expect(player.text(".caption")).toContain("Puzzle rating: 581");
  await player.press("Next puzzle");
  await player.tap("f6");
  expect(player.text(".caption")).toContain("Puzzle rating: 693");
});

test("Puzzles opens on today's puzzle until that is solved, and then on another", async ({
  player,
  device,
}) => {
  servePuzzles(device, easyPuzzles);
  await player.goto("#puzzles");
  const today = player.stones;
  await followHints(player);
  await player.reload();
  expect(player.heading).toBe("Today's puzzle");
  expect(player.text(".puzzle-streak")).toBe("Day one");

  await player.goto("#lessons");
  await player.press("Puzzles");
  expect(player.heading).toBe("Puzzles");
  expect(player.stones).not.toEqual(today);
});

test("a link to the next puzzle of a set becomes that puzzle's", async ({ player, device }) => {
  servePuzzles(device, easyPuzzles);
  await player.goto("#puzzle=next&set=placing");
  expect(player.stones).toEqual(["b4 d2", "b6 d6"]);
  expect(player.address).toMatch(/^#puzzle=\w{8}&set=placing$/);
});
