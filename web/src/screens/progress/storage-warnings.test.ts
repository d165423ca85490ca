// What the player is told when the browser will not keep their games.
import { vi } from "vitest";
import { openMyGames, rows } from "../../../testing/my-games";
import { expect, released, test } from "../../../testing/player";

test("a library that cannot be written says so, and keeps its games while the page is open", async ({
  player,
  device,
}) => {
  device.database.full = true;
  device.store("games", released("games.json"));
  await player.open({ moves: "d6" });
  expect(player.toast).toContain("storage is full");
  await openMyGames(player);
  expect(rows(player)).toHaveLength(7);
  expect(device.stored("games")).toBe(released("games.json"));
});

for (const [name, granted] of [
  ["storage that is promised is not mentioned", true],
  ["storage that is not promised is mentioned once", false],
]) {
  test(name, async ({ player, device }) => {
    const persist = vi.spyOn(device.database, "persist").mockResolvedValue(granted);
    await player.open({ moves: "d6" });
    await player.tap("f4");
    await player.wait(1000);
    expect(persist, "asked during a game").not.toHaveBeenCalled();
    await openMyGames(player);
    expect(persist).toHaveBeenCalledTimes(1);
    const warning = expect.stringMatching(
      /^This browser may delete your games while you are away. To be safe/,
    );
    expect(player.texts("[role=note]")).toEqual(granted ? [] : [warning]);

    await player.press("Home");
    await player.reload();
    await player.press("Progress");
    expect(persist).toHaveBeenCalledTimes(2);
    expect(player.texts("[role=note]")).toEqual([]);
  });
}

test.for([
  ["Chrome on a phone", { vendor: "Google Inc.", maxTouchPoints: 5 }, /away. To be safe/],
  ["Firefox", { vendor: "", maxTouchPoints: 0 }, /away. To be safe/],
  [
    "Safari on a Mac",
    { vendor: "Apple Computer, Inc.", maxTouchPoints: 0 },
    /Safari.*seven days without a visit. To/,
  ],
  ["an iPhone", { vendor: "Apple Computer, Inc.", maxTouchPoints: 5 }, /Safari.*Home Screen/],
  [
    "an iPhone's Home Screen",
    { vendor: "Apple Computer, Inc.", maxTouchPoints: 5, standalone: true },
    /away. To be safe/,
  ],
])("the note about storage fits %s", async ([, browser, note], { player, device }) => {
  vi.stubGlobal("navigator", { languages: ["en"], ...browser });
  vi.spyOn(device.database, "persist").mockResolvedValue(false);
  device.store("games", released("games.json"));
  await player.goto("#progress");
  expect(player.text("[role=note]")).toMatch(note);
});
