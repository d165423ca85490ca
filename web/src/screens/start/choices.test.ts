// The start screen's choices, and how they are remembered.
import { expect, released, test } from "../../../testing/player";

test("choices are remembered, and shape the game", async ({ player, device }) => {
  await player.goto();
  await player.press("Options");
  await player.choose("Medium", "Six men's", "Black");
  await player.toggle("Flying");
  await player.reload();
  expect(player.status).toContain("Black");
  await player.press("Options");
  for (const name of ["Medium", "Six men's", "Black"])
    expect(player.get("radio", name).checked, name).toBe(true);
  expect(player.get("checkbox", /^Flying/).checked).toBe(false);
  await player.press("Play");
  await player.computerMoves();
  expect(player.status).toContain("You are Black");
  expect(player.all("[data-point]")).toHaveLength(16);
  expect(player.get("img", "Medium: white, 6 stones").dataset.chip).toBe("white");
  expect(device.stored("game")).toContain("rules six-nofly-50");
});

// A choice that is missing takes its default: here, the browser's language.
const settings = released("settings.json").replace(',"language":"de"', "");

test.for([
  ["settings of version 1", settings, "Hard", "Six men's", "Black"],
  ["an unknown opponent", settings.replace("hard", "<b>"), "Easy", "Six men's"],
  ["an unknown version", settings.replace('"version":1', '"version":2'), "Easy", "Nine men's"],
  ["settings that are cut short", settings.slice(0, 30), "Easy", "Alternate"],
])("what is valid is read from %s", async ([, stored, ...chosen], { player, device }) => {
  device.store("settings", stored);
  await player.goto();
  await player.press("Options");
  for (const name of chosen) expect(player.get("radio", name).checked, name).toBe(true);
});
