import { expect, test } from "../../../testing/player";

test("the ladder lists every opponent, and its choice is remembered", async ({ player }) => {
  await player.goto();
  await player.press("More levels");
  expect(player.all("[type=radio]")).toHaveLength(11);
  player.get("radio", "Level 2", { description: /sees your threat/ });
  await player.choose("Master");
  await player.reload();
  expect(player.get("radio", "Master").checked).toBe(true);
  await player.press("Play");
  expect(player.text("[data-chip=black]")).toContain("Master");
});

test("the ladder's Play starts no game for two", async ({ player }) => {
  await player.goto();
  await player.choose("2 players");
  await player.press("More levels");
  expect(player.get("radio", "Easy").checked).toBe(true);
  await player.press("Play");
  expect(player.text("[data-chip=black]")).toContain("Easy");
});
