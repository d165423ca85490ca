// Where Perfect is offered, and who plays when it cannot. Hosts with tables are tested in e2e.
import { playAimlessly } from "../../../testing/aimless";
import { expect, positions, test } from "../../../testing/player";

test("without nine men's tables, Perfect plays six men's only", async ({ player, device }) => {
  const expectTop = async (name: string) => {
    await player.press("More levels");
    expect(player.all("[type=radio]").at(-1)).toBe(player.get("radio", name, { checked: true }));
    await player.press("Back");
  };
  await player.goto();
  await player.choose("Six men's");
  await player.chooseLevel("Perfect");
  await player.choose("Nine men's");
  await expectTop("Unbeatable");
  await player.toggle("Flying");
  await expectTop("Unbeatable");
  await player.toggle("Flying");
  const toggleMills = async () => {
    await player.press("More games");
    await player.toggle("Taking from mills");
    await player.press("Back");
  };
  await toggleMills();
  await expectTop("Master");
  await toggleMills();
  await expectTop("Unbeatable"); // A visit to other rules does not change the choice.
  await player.choose("Six men's");
  await player.press("Play");
  await player.tap("a1");
  await player.computerMoves();
  expect(player.status).toBe("Your turn: place a stone.");
  await playAimlessly(player);
  expect(player.status).toContain("The computer wins.");
  const tables = device.site.requests.filter((name) => name.startsWith("tables/six"));
  expect(tables).toEqual(["tables/six-fly-50.mtp"]);
});

test("Perfect is not named where Master would play", async ({ player, device }) => {
  // Go remembers a table that is missing, so these are rules that no other test asks about.
  const settings = { version: 1, opponent: "perfect", takeFromMills: true, drawLimit: 100 };
  device.store("settings", JSON.stringify(settings));
  const hostAnswers = device.site.hold(/\.mtb$/);
  await player.begin();
  expect(player.one("[data-chip]")).toBeNull();
  await hostAnswers();
  expect(player.text("[data-chip=black]")).toContain("Master");
  expect(player.status).toContain("so Master plays");
  await player.menu("Home");
  await player.press("More levels");
  expect(player.get("radio", "Master").checked).toBe(true);
});

test("Master moves when a read fails, and the status line says so", async ({ player, device }) => {
  device.site.cutOff(/\.mt[bp]$/);
  const start = "W../.W./.../....../B../..B/.WB w 0 0 0";
  await player.open({ opponent: "perfect", you: "black", start });
  await player.computerMoves();
  expect(player.status).toContain("Perfect could not read its tables");
  expect(player.text("[data-chip=white]")).toContain("Master");
  await player.wait(100);
  expect(device.library()).toMatchObject([{ practice: true }]);
});

test("the end of a game against Perfect fetches Unbeatable, for use offline", async ({
  player,
  device,
}) => {
  await player.open({ opponent: "perfect", you: "black", start: positions.winning });
  expect(device.site.requests).not.toContain("tables/unbeatable/index.bin");
  await player.computerMoves();
  expect(player.status).toContain("The computer wins.");
  expect(device.site.requests).toContain("tables/unbeatable/index.bin");
});
