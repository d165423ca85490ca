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
    const warning = expect.stringMatching(/seven days.*Export all/);
    expect(player.texts("[role=note]")).toEqual(granted ? [] : [warning]);

    await player.press("Back");
    await player.reload();
    await openMyGames(player);
    expect(persist).toHaveBeenCalledTimes(2);
    expect(player.texts("[role=note]")).toEqual([]);
  });
}
