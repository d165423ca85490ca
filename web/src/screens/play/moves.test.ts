// What the board and the status line show as moves are tapped.
import { expect, positions, test } from "../../../testing/player";

test("a game of nine men's is played down to two stones", async ({ player }) => {
  await player.begin("2 players");
  expect(player.status).toContain("White begins.");
  await player.tap("b4");
  expect(player.status).toBe("Black: place a stone.");
  await player.play("e5 d2 a1 f2 f4 b2xf4 g4 b6xe5 e5 f6 a7 f4xe5 a4xb2 g7 e4 b2xe4 d7");
  await player.play("b6-d6 g4-g1 b4-b6xg1 a4-b4 d2-d1 b4-a4xb2 f4-g4 a4-b4 d1-g1xb4 a1-b4");
  await player.play("g4-f4xb4");
  expect(player.status).toBe("White wins! Black has only two stones left.");
  expect(player.stones).toEqual(["b6 d6 f2 f4 f6 g1 g7", "a7 d7"]);
});

test("a tap picks a stone up, lights its points, and puts it down again", async ({ player }) => {
  await player.open({ start: positions.sliding });
  await player.tap("d6");
  expect(player.points(".reachable")).toBe("b6 d5 f6");
  expect(player.get("button", "d5, empty, reachable").dataset.point).toBe("d5");
  await player.tap("a7");
  expect(player.points(".reachable")).toBe("a4");
  await player.tap("a7");
  expect(player.all(".reachable, .selected")).toEqual([]);
  await player.tap("d6", "d2");
  expect(player.status).toContain("only along a line");
  await player.tap("d6");
  expect(player.status).toBe("White: slide a stone along a line.");
  await player.tap("d6", "d5");
  expect(player.stones[0]).toBe("a7 d5 d7 g4");
  expect(player.all(".trail")).toHaveLength(1);
});

test.for([
  ["a game", "#play", "d2"],
  ["the analysis board", "Analysis board", "d2"],
  ["a record", "#open", "d2"],
  ["a lesson", "#lesson=sliding", "b2"],
])(
  "in %s, a refusal goes when the stone is put down",
  async ([, way, tooFar], { player, device }) => {
    device.workers.behaviour = "silent"; // The analysis board's verdicts do not matter here.
    await player.open({ start: positions.sliding });
    await (way.startsWith("#") ? player.goto(way) : player.menu(way));
    if (way === "#open") {
      await player.fill(/./, positions.sliding);
      await player.press("Open");
    }
    await player.tap("d6", tooFar);
    expect(player.status).toContain("only along a line");
    await player.key("Escape");
    expect(player.status).not.toContain("only along a line");
  },
);

test("after a mill the board waits for a stone that may be taken", async ({ player }) => {
  const mover = () => player.one("[data-chip][aria-current=true]").dataset.chip;
  await player.open({ start: positions.sliding });
  await player.play("g4-g7");
  expect(player.points(".takeable")).toBe("b2 e5");
  expect(player.points(".milled")).toBe("a7 d7 g7");
  expect(mover()).toBe("white");
  await player.tap("a1");
  expect(player.status).toContain("That stone is in a mill");
  await player.tap("e5");
  expect(player.points(":has(.ghost)")).toBe("e5");
  expect(mover()).toBe("black");
  expect(player.get("img", "Black: black, 4 stones").dataset.chip).toBe("black");
  expect(player.all("[data-hand=white] .taken")).toHaveLength(5);

  await player.play("b2-b4 g7-g4 b4-b2 g4-g7");
  expect(player.status).toContain("Closing a mill again counts");
});

test("two mills both glow, and the chips count stones in hand", async ({ player }) => {
  await player.open({ moves: "a7 b6 d7 f6 g4 c5 g1 e5" });
  await player.tap("g7");
  expect(player.all(".mill")).toHaveLength(2);
  await player.tap("b6");
  expect(player.texts(".chip-count")).toEqual(["9", "8"]);
  expect(player.get("img", "White: 4 in hand, 1 taken").dataset.hand).toBe("white");
});

test("three stones fly, unless flying is off", async ({ player }) => {
  await player.open({ start: positions.flying });
  expect(player.status).toContain("may fly to any empty point");
  await player.tap("d6");
  expect(player.all(".reachable")).toHaveLength(17);
  await player.tap("f2");
  expect(player.status).toContain("White flew");
  await player.open({ start: positions.flying, flying: false });
  await player.tap("d6");
  expect(player.points(".reachable")).toBe("b6 d5 f6");
});

test("the computer's move, mill and capture come one after another", async ({ player }) => {
  const counts = () => [".mill", "[data-stone=white]"].map((it) => player.all(it).length);
  await player.open({ opponent: "hard", start: "WW./.W./.../.....B/.../.../BB. w 0 0 0" });
  await player.play("d6-c3");
  await player.wait(449);
  expect(counts()).toEqual([0, 3]);
  await player.wait(1);
  expect(counts()).toEqual([1, 3]);
  await player.wait(1099);
  expect(counts()).toEqual([1, 3]);
  await player.wait(1);
  expect(counts()).toEqual([1, 2]);
  expect(player.status).toBe("The computer wins. You have only two stones left.");
});
