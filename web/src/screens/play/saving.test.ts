// How the game in progress outlasts a reload, a faulty storage and a second tab.
import { readFileSync } from "node:fs";
import { inRepository } from "../../../testing/fixtures";
import { expect, save, test } from "../../../testing/player";

test("a save of version 1 opens, and the computer plays on after a reload", async ({ player }) => {
  await player.open(readFileSync(inRepository("internal/session/testdata/save-1.txt"), "utf8"));
  expect(player.points(".takeable")).toBe("a7 d7 g1");
  await player.tap("g1");
  await player.reload();
  expect(player.stones).toEqual(["a7 d7", "b6 d6 f6"]);
  await player.computerMoves();
  expect(player.all("[data-stone=white]")).toHaveLength(3);
});

test.for([
  ["was damaged", save({ moves: "d6 d6" })],
  ["from another version", "morris-save 99\n"],
])("a save is set aside with the message: %s", async ([message, text], { player, device }) => {
  await player.open(text);
  expect(player.status).toContain(message);
  expect([...device.storage.items]).toEqual([["morris.game.damaged", text]]);
  await player.press("Play");
  expect(player.status).toMatch(/^You are White/);
});

test("a full quota loses neither the last save nor one that cannot be read", async ({
  player,
  device,
}) => {
  await player.open({ moves: "d6" });
  device.fillStorage();
  await player.tap("f4");
  expect(player.status).toContain("not saving");
  await player.reload();
  expect(player.stones).toEqual(["d6", ""]);

  const newer = device.stored("game").replace(/morris-save \d/, "morris-save 9");
  await player.open(newer);
  expect(player.status).toContain("another version");
  expect([device.stored("game"), device.stored("game.damaged")]).toContain(newer);
});

test("two tabs show one game, and the computer answers once", async ({
  player,
  newTab,
  device,
}) => {
  await player.open({ opponent: "easy" });
  const second = newTab();
  await second.goto();
  await second.tap("d6");
  expect(player.stones).toEqual(["d6", ""]);

  // Both tabs have an answer. The one in use plays its own, and the other's is never played.
  await second.wait(449);
  expect(second.stones).toEqual(["d6", ""]);
  await second.wait(1);
  expect(device.workers.calls).toEqual(["computer.move", "computer.move"]);
  expect(second.all("[data-stone=black]")).toHaveLength(1);
  expect(player.stones).toEqual(second.stones);
  await player.press("Undo");
  expect(second.stones).toEqual(["", ""]);
  await player.wait(10_000);
  for (const tab of [player, second]) expect(tab.stones).toEqual(["", ""]);
});

test("a tab leaves the computer's move to the tab in use for 4 s, and then makes it", async ({
  player,
  newTab,
}) => {
  await player.open({ opponent: "easy" });
  const second = newTab();
  await second.goto();
  await second.tap("d6");
  second.close();
  await player.wait(3999);
  expect(player.stones).toEqual(["d6", ""]);
  await player.wait(1);
  expect(player.all("[data-stone=black]")).toHaveLength(1);
});
