// Export all, and its import on another device.
import type { Device } from "../../../testing/device";
import { importFile, openMyGames, results, rows, test, titles } from "../../../testing/my-games";
import { expect, fixture, type Player, released } from "../../../testing/player";

const version1 = fixture("export-1.txt");
const progressOf = (player: Player) => JSON.parse(player.device.stored("progress"));

async function exportAll(player: Player, { downloads }: Device = player.device) {
  await player.press("Export all");
  expect(downloads).toHaveLength(1);
  return downloads.pop().content.text();
}

test("an export of version 1 is imported whole, and exported as it was but for the version", async ({
  player,
  device,
}) => {
  expect(await importFile(player, version1)).toContain("5 games were added");
  const stored = JSON.parse(fixture("library-2.json")).map(({ game }) => game);
  const exported = stored.filter(({ deleted }) => !deleted).map(({ began, ...game }) => game);
  expect(device.library()).toEqual(exported);
  expect(progressOf(player)).toEqual(JSON.parse(released("progress.json")));
  expect(await exportAll(player)).toBe(version1.replaceAll("version=1", "version=2"));
});

test("an export of version 2 is imported whole, and exported as it was", async ({
  player,
  device,
}) => {
  expect(await importFile(player, fixture("export-2.txt"))).toContain("One game was added");
  expect(device.library()).toMatchObject([
    { kind: "message", thread: "k3-9z", unanswered: true, names: { black: "Bea" } },
    { kind: "played", deleted: 1798891400000 },
  ]);
  expect(await exportAll(player)).toBe(fixture("export-2.txt"));
});

test("the release's export is imported with its results", async ({ player }) => {
  for (const said of ["6 games were added", "no game that is not"]) {
    expect(await importFile(player, released("export.txt"))).toContain(said);
  }
  expect(results(player)).toEqual({ Easy: [1, 0, 0], Hard: [0, 1, 1] });
});

test("games, results and progress reach a new device, and a second import adds nothing", async ({
  player,
  device,
  newDevice,
}) => {
  device.store("games", released("games.json"));
  device.store("progress", released("progress.json"));
  await player.open({ opponent: "medium", moves: "d6 f4" });
  await openMyGames(player);
  expect(rows(player)).toHaveLength(7);
  const file = await exportAll(player);
  expect(file).toContain('[White "Hard"]\n[Black "Player"]');

  const other = newDevice();
  expect(await importFile(other, `\ufeff${file.replaceAll("\n", "\r\n")}`)).toContain(
    "7 games were added",
  );
  expect(await importFile(other, file)).toContain("no game that is not in My games");
  for (const part of [rows, results, progressOf]) expect(part(other)).toEqual(part(player));

  // The game goes on at the new device, and comes back beside the one that is still on the board.
  await other.chooseRow("Unfinished against Medium");
  expect(other.stones).toEqual(["d6", "f4"]);
  await other.tap("d2");
  await other.computerMoves();
  await openMyGames(other);
  expect(rows(other)[0]).toContain("4 moves");
  expect(await importFile(other, file)).toContain("no game that is not in My games");
  await importFile(player, await exportAll(other, device));
  expect(rows(player).filter((row) => row.includes("Medium"))).toEqual([
    expect.stringContaining("4 moves"),
    expect.stringContaining("2 moves"),
  ]);
});

test("a game that is not on the board is replaced by its continuation, and by no other", async ({
  player,
  device,
}) => {
  const movesOfEach = () => device.library().map(({ id, moves }) => [id, moves]);
  await importFile(player, fixture("export-2.txt"));
  await importFile(player, fixture("export-2.txt").replace("1. d6 *", "1. d6 f4 2. d2 *"));
  expect(movesOfEach()[0]).toEqual(["eodt2j-1t788j0", 3]);
  await importFile(player, fixture("export-2.txt").replace("1. d6 *", "1. b4 *"));
  expect(movesOfEach().slice(0, -1)).toEqual([
    ["eodt2j-1t788j0", 3],
    ["eodt2j-1t788j0.2", 1],
  ]);
});

test("progress alone is exported and imported", async ({ player, device, newDevice }) => {
  device.store("progress", released("progress.json"));
  await player.goto("#games");
  const other = newDevice();
  expect(await importFile(other, await exportAll(player))).toContain(
    "Your lessons and puzzles came with it.",
  );
  expect([progressOf(other), other.device.library()]).toEqual([progressOf(player), []]);
});

test("the rating and the mistakes of version 1 open, and go with an export", async ({
  player,
  device,
  newDevice,
}) => {
  device.store("training", fixture("training-1.json"));
  await player.goto("#games");
  const file = await exportAll(player);
  const other = newDevice();
  expect(await importFile(other, file.replace("streak", "stroke"))).toContain("damaged");
  expect(await importFile(other, file)).toContain("puzzles came with it");

  await other.goto("#puzzle=sets");
  expect(other.texts("li")).toContainEqual(expect.stringMatching(/for you.*Puzzle rating: 1,234/));
  await other.chooseRow("Your mistakes");
  await other.until(() => expect(other.stones).toEqual(["a7 c5 d7", "a1 d1 e4"]));
});

test("another program's games are saved, with a word about what was left out", async ({
  player,
}) => {
  expect(
    await importFile(player, '[White "A"][Black "Hard"] 1. d6 (1. b4 b4) f4 1-0\n1. a1 *'),
  ).toContain("not read exactly as written: 1.");
  expect(titles(player)).toEqual(["A – Hard: White won", "Saved game: Unfinished"]);
  expect(player.find("table")).toBeNull();
});

test("a damaged or newer export is refused, and changes nothing", async ({ player, device }) => {
  for (const [from, to, said] of [
    ["opponent=person", "opponent=nobody", "damaged"],
    ["1. b4 f4", "1. b4 b4", "illegal move"],
    ["version=1&id", "version=3&id", "newer version"],
  ]) {
    expect(await importFile(player, version1.replace(from, to))).toContain(said);
  }
  expect([device.library(), device.stored("progress")]).toEqual([[], null]);
});

// That many fill several pages and batches, need a worker to be read, and are written with a comma.
test("1,000 games are taken over, listed a page at a time, exported and imported", async ({
  player,
  device,
  newDevice,
}) => {
  const { games } = JSON.parse(released("games.json"));
  const many = Array.from({ length: 1000 }, (_, i) => ({ ...games[i % 5], ended: 1.7e12 - i }));
  const counts = { Easy: [200, 0, 0], Hard: [0, 200, 200] };
  device.store("games", JSON.stringify({ version: 1, games: many }));
  await player.goto("#games");
  expect(results(player)).toEqual(counts);
  expect(rows(player)).toHaveLength(50);
  const other = newDevice();
  expect(await importFile(other, await exportAll(player))).toContain("1,000 games were added");
  expect(other.device.workers.calls).toEqual(["record.read"]);
  expect(results(other)).toEqual(counts);
});
