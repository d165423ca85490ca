// The drills of the opening and of the endgames, on a site with no large tables.
import { vi } from "vitest";
import { followHints, rowOf } from "../../../testing/coaching";
import { expect, test } from "../../../testing/player";

/** Has each drill set the position that the tests know. */
const fixChance = () => vi.mocked(Math.random).mockReturnValue(0.5);

test("the traps of the opening are avoided, and sprung", async ({ player }) => {
  fixChance();
  await player.goto("#lessons");
  await player.choose("Openings");
  await player.chooseRow("Avoid the traps");
  expect(player.text(".caption")).toContain("5 moves to go");
  await followHints(player);
  expect(player.status).toContain("You held it!");

  await player.press("Next step");
  expect(player.heading).toBe("Spring a trap");
  expect(player.stones).toEqual(["d3 e3 g4", "d2 d6"]);
  await player.tap("a1");
  expect(player.status).toContain("That lets the win slip.");
  await player.press("Try again");
  await followHints(player);
  expect(player.status).toContain("Well played!");
});

test("an endgame says at once why a move is wrong, and is ticked off when won", async ({
  player,
  device,
}) => {
  fixChance();
  await player.goto("#endgames");
  expect(player.all("ol li")).toHaveLength(13);
  expect(rowOf(player, "The flying fork")).not.toContain("Done");
  await player.chooseRow("The flying fork");
  expect(player.status).toContain("829 in 1,000 positions are won");
  await player.press("Practise");
  expect(player.stones).toEqual(["d2 d3 d5", "a7 d1 e4"]);
  await player.play("d3-e3");
  expect(player.status).toMatch(/^That loses.*Black flies in with two threats at once/);
  await player.press("Show why");
  await player.until(() => expect(player.all("[data-stone=white]")).toHaveLength(2));

  vi.mocked(Math.random).mockReturnValue(0.25); // A new position would now be another one.
  await player.reload();
  expect(player.stones).toEqual(["d2 d3 d5", "a7 d1 e4"]);
  await followHints(player);
  expect(player.status).toContain("You win!");
  await player.press("New position");
  expect(player.all("[data-stone]")).toHaveLength(6);
  expect(player.stones).not.toEqual(["d2 d3 d5", "a7 d1 e4"]);
  await followHints(player);
  await player.press("Next step");
  expect(player.heading).toBe("The duel");
  await player.press("Back");
  expect(rowOf(player, "The flying fork")).toContain("Done");
  const tables = device.site.requests.filter((address) => address.endsWith(".mtp"));
  expect(new Set(tables)).toEqual(new Set(["tables/extracts/few.mtp"]));
});
