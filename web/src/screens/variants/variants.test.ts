// Twelve men's, Morabaraba, Lasker morris and the house rules, on every screen that has them.
import { rowOf } from "../../../testing/coaching";
import { serveFewPuzzles } from "../../../testing/few-puzzles";
import { expect, type Player, positions, test } from "../../../testing/player";

async function chooseGame(player: Player, name: string) {
  await player.goto();
  await player.press("More games");
  await player.choose(RegExp(`^${name}`));
}

function openUnder(player: Player, rules: string, start: string) {
  const lines = ["morris-save 3", "next black", "game a", `rules ${rules}`, "white here"];
  const rest = ["black here", "side alternate", `start ${start}`, "moves", "undone", "pending"];
  const marks = ["conceded *", "offer none", "helped false", "practice false", "clock", "end", ""];
  return player.open([...lines, ...rest, ...marks].join("\n"));
}

test("twelve men's has diagonals and a tray of twelve, and Master fetches only its own data", async ({
  player,
  device,
}) => {
  const fetched = () => device.site.requests.filter((name) => name.includes("master"));
  await chooseGame(player, "Twelve Men's Morris");
  await player.press("Back");
  expect(player.find("button", "More games Twelve men's")).not.toBeNull();
  await player.choose("2 players");
  await player.press("Play");
  expect(player.heading).toBe("Twelve Men's Morris");
  expect(player.all("[data-hand=white] .in-hand")).toHaveLength(12);
  await player.play("a7 d6 b6 f4");
  expect(fetched()).toEqual([]);
  await player.press("Hint");
  expect(player.all(".hinted")).toHaveLength(1);
  expect(fetched()).toEqual(["tables/master-twelve.bin"]);
  await player.play("c5xd6");
  await player.reload();
  expect(player.stones).toEqual(["a7 b6 c5", "f4"]);
});

test("in Lasker morris a stone is placed or slid", async ({ player, device }) => {
  device.store("settings", JSON.stringify({ version: 1, opponent: "person" }));
  await chooseGame(player, "Lasker Morris");
  await player.press("Play");
  await player.play("d6 f4");
  expect(player.status).toBe("White: place a stone, or slide one.");
  await player.tap("d6", "a1");
  expect(player.status).toContain("slides only along a line");
  await player.play("d5 f4-f2 a1");
  expect(player.stones).toEqual(["a1 d5", "f2"]);
  expect(player.all("[data-hand=white] .in-hand")).toHaveLength(8);
});

test("a hint to place is followed, though a stone was picked up", async ({ player }) => {
  await player.goto("#lesson=lasker&task=3");
  await player.tap("d6");
  expect(player.points(".selected")).toBe("d6");
  await player.press("Hint");
  expect(player.points(".selected")).toBe("");
  await player.tap("d6", "d2");
  expect(player.stones).toEqual(["a7 c5 d2 d6", "b2 d7 f2"]);
});

test("a tray has room for a full hand and many stones taken", async ({ player }) => {
  await openUnder(player, "lasker-fly-50", "WWW/.../.../....../.../B.B/.BB w 7 0 0");
  expect(player.all("[data-hand=white] .in-hand")).toHaveLength(7);
  expect(player.all("[data-hand=white] .taken")).toHaveLength(6);
});

test("Morabaraba says why a cow may not go back, also after a reload", async ({ player }) => {
  await openUnder(player, "morabaraba-fly-50", "WWW/W.W/.../..B.../B.B/B.B/.B. w 0 0 0");
  await player.play("d7-d6xc4 c3-d3");
  await player.reload();
  await player.tap("d6");
  expect(player.points(".reachable")).toBe("d5");
  await player.tap("d7");
  expect(player.status).toContain("It may not go straight back.");
});

test("a full board and a repetition are explained", async ({ player }) => {
  await openUnder(player, "twelve-fly-50", "WBW/BWB/WBW/BWBBWB/WBW/BWB/W.W b 0 1 0");
  await player.tap("d1");
  expect(player.status).toContain("The board is full");
  await openUnder(player, "nine-fly-40-repetition", positions.sliding);
  await player.play("d6-d5 b2-b4 d5-d6 b4-b2");
  expect(player.status).toContain("once more is a draw");
  await player.play("d6-d5 b2-b4 d5-d6 b4-b2");
  expect(player.status).toContain("came up three times");
  await player.menu("Move list");
  expect(player.text()).toContain("House rules: repetition draws, draw limit 40.");
});

test("Tournament rules bring their house rules and clock, and take them away", async ({
  player,
}) => {
  await chooseGame(player, "Nine");
  await player.toggle("Tournament rules");
  expect(player.get("checkbox", /^Repetition/).checked).toBe(true);
  await player.press("Play");
  expect(player.heading).toBe("Nine Men's Morris House rules");
  expect(player.texts(".chip-time")).toEqual(["10:00", "10:00"]);
  await player.press("Menu");
  expect(player.text(".menu-note")).toContain("draw limit 40");
  await player.press("Home");
  player.get("button", "Play", { description: /^Tournament rules/ });
  await player.press("More games");
  await player.toggle("Tournament rules");
  await player.press("Play");
  expect(player.heading).toBe("Nine Men's Morris");
  expect(player.texts(".chip-time")).toEqual([]);
});

test("a review names the rules", async ({ player, device }) => {
  device.site.cutOffMastersData();
  await player.goto("#open");
  await player.fill(/./, '[Variant "Lasker Morris"] [Repetition "yes"] d6 f4 1-0');
  await player.press("Open", "Review");
  await player.until(() => expect(player.text(".summary")).toContain("Lasker Morris. House rules"));
});

test("each game has a lesson, and each solved one its puzzles", async ({ player, device }) => {
  serveFewPuzzles(device, 5, true);
  await player.goto("#lessons");
  await player.chooseRow("Twelve men's, with two more rules");
  await player.play("d7-d6xc4");
  await player.press("Next");
  await player.tap("d6", "d7");
  expect(player.status).toContain("may not go straight back");
  await player.goto("#puzzle=sets");
  for (const game of ["Twelve Men's Morris", "Lasker Morris"]) {
    expect(rowOf(player, game)).toMatch(/0 of [5-9]\d/);
    await player.chooseRow(game);
    expect(player.heading).toBe(game);
    await player.press("Back");
  }
});

test("the set-up takes both of Lasker's hands", async ({ player, device }) => {
  device.site.cutOffMastersData();
  device.workers.behaviour = "silent"; // The empty board needs no verdicts.
  await player.goto("#analysis");
  await player.press("Set up a position");
  await player.select("Board", /Lasker/);
  await player.select(/side to move/, "White: 7");
  await player.select(/other side/, "Black: 4");
  await player.tap("d6");
  device.workers.behaviour = "answer";
  await player.press("Analyse");
  expect(player.status).toContain("Lasker Morris.");
  expect(player.text(".hands")).toBe("74");
  await player.press("Other moves");
  const moves = ".suggestion, .options-list button";
  const alike = (text: string) => 1 + Number(/or (\d+) like it/.exec(text)?.[1] ?? 0);
  expect(player.texts(moves).reduce((sum, text) => sum + alike(text), 0)).toBe(27);
});
