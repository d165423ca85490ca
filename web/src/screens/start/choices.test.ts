// The start screen's choices, and how they are remembered.
import { expect, released, test } from "../../../testing/player";

test("choices are remembered, and shape the game", async ({ player, device }) => {
  await player.goto();
  await player.press("Options");
  await player.choose("Medium", "Six men's", "Black");
  await player.toggle("Flying");
  await player.reload();
  player.get("button", "Play", { description: "Black" });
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

test("a level from the ladder is chosen in the row, beside the usual four", async ({ player }) => {
  const row = () => player.texts("[aria-label=Opponent] label");
  await player.goto();
  await player.chooseLevel("Level 7");
  expect(row()).toEqual(["Easy", "Medium", "Level 7", "Hard", "2 players"]);
  expect(player.get("radio", "Level 7").checked).toBe(true);
  await player.choose("Easy");
  expect(row()).toContain("Level 7");
  await player.reload();
  expect(row()).toEqual(["Easy", "Medium", "Hard", "2 players"]);
});

test("looks and sound are under Options", async ({ player }) => {
  await player.goto();
  await player.press("Options");
  await player.toggle("Coordinates");
  await player.toggle("Sound");
  await player.choose("Contrast");
  expect(player.app.settings.chosen).toMatchObject({
    coordinates: true,
    sound: false,
    set: "plain",
  });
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
