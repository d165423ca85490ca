// The four tabs: where they show, and which is lit.
import { expect, released, test } from "../../testing/player";

const game = new URL(released("link-game.txt").trim(), location.href).hash;

test.for([
  ["#start", "Home", false],
  ["#ladder", "Home", true],
  ["#people", "People", false],
  ["#friend&clock=300%2B3", "People", false],
  ["#variants&inviting", "People", true],
  ["#seats", "People", true],
  ["#lessons", "Learn", false],
  ["#endgames", "Learn", false],
  ["#puzzles", "Learn", true],
  ["#analysis", "Learn", true],
  ["#progress", "Progress", false],
  ["#games", "Progress", false],
  ["#open", "Progress", true],
  [`${game}&from=past`, "Progress", true],
] as const)("%s lies under %s", async ([address, tab, hasBack], { player, device }) => {
  device.workers.behaviour = "silent";
  await player.goto(address);
  expect(player.texts(".tab-bar button")).toEqual(["Home", "People", "Learn", "Progress"]);
  expect(player.texts(".tab-bar [aria-current=page]")).toEqual([tab]);
  expect(player.find("button", "Back") !== null).toBe(hasBack);
});

test("a game and an embed have no tabs", async ({ player }) => {
  await player.open({ moves: "d6" });
  for (const address of ["#play", "#live=g", `${game}&from=message`, `${game}&embed`]) {
    await player.goto(address);
    expect([player.address, player.one(".tab-bar")]).toEqual([address, null]);
  }
});
