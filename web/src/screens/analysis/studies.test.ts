// Studies: their variations, notes and marks, and how they are saved and shared.
import { paste } from "../../../testing/my-games";
import { expect, type Player, test } from "../../../testing/player";

// No test here needs a verdict, so no search runs.
test.beforeEach(({ device }) => {
  device.workers.behaviour = "silent";
});

const tree = (player: Player) => player.texts(".tree p");
const movesOf = (record: string) => record.split("\n\n")[1].trim().replaceAll("\n", " ");

/** Opens the Study tab after some moves. */
async function study(player: Player, moves: string) {
  await player.goto("#analysis");
  await player.play(moves);
  await player.choose("Study");
}

const twoLines = ["1. d6 1...f4", "1...b4"];

/** Plays 1. d6 f4 (1... b4), and neither writes nor saves anything. */
async function tryTwoLines(player: Player) {
  await study(player, "d6 f4");
  await player.press("Previous move");
  await player.tap("b4");
  expect(tree(player)).toEqual(twoLines);
}

/** Opens an address on a device that has stored nothing. */
async function visitAsStranger(player: Player, address: string) {
  player.close();
  player.device.database.items.clear();
  player.device.storage.items.clear();
  await player.goto(address);
}

/** Imports an export of one game into an empty library. A second time adds nothing. */
async function importTwice(player: Player, file: string) {
  await visitAsStranger(player, "#open");
  for (const said of ["One game was added", "no game that is not"]) {
    await player.upload(file);
    await player.press("Import into My games");
    expect(player.status).toContain(said);
  }
  await player.goto("#games");
}

test("a study keeps variations, notes and marks, in the library and in its link", async ({
  player,
}) => {
  const note = "<b>Four</b> ways (at least)";
  await study(player, "d6 f4 d2");
  await player.press("1. d6");
  await player.tap("b4", "a1");
  expect(tree(player)).toEqual(["1. d6 1...f4", "1...b4 2. a1", "2. d2"]);
  expect(player.isDisabled("Saved")).toBe(true);
  await player.press("Doubtful move", "1. d6");
  await player.fill(/Write a note/, note);
  await player.fill("Title", "Endgame");

  await player.press("1...b4", "Delete");
  expect(tree(player)).toHaveLength(1);
  await player.press("Bring back", "Move up");
  const shown = [`1. d6 ${note} 1...b4`, "1...f4 2. d2", "2. a1?!"];
  expect(tree(player)).toEqual(shown);

  await player.press("Share");
  expect(movesOf(await player.shared("Record"))).toBe(
    `1. d6 {${note}} 1... b4 (1... f4 2. d2) 2. a1?! *`,
  );
  const link = await player.shared("Study link");
  await player.goto("#games");
  expect(player.all("[data-game]")).toHaveLength(1);
  await player.chooseRow("Study: Endgame");
  expect(tree(player)).toEqual(shown);
  await visitAsStranger(player, link);
  expect(tree(player)).toEqual(shown);
});

test("an imported record keeps what it says, through an edit, an export and an import", async ({
  player,
  device,
}) => {
  const record = "1. d6! $14 {Best.} 1... f4 ({Or} 1... b4?! 2. d2 (2. f4)) 2. d2 1-0";
  await paste(player, `[White "Player"] ${record}`);
  await player.press("Analyse", "2. f4");
  await player.tap("a7");
  expect(player.isDisabled("Saved")).toBe(true);
  await player.goto("#games");
  await player.press("Export all");
  const file = await device.downloads[0].content.text();
  expect(movesOf(file)).toBe(record.replace("2. f4", "2. f4 a7"));

  await importTwice(player, file);
  await player.chooseRow("Study: Player");
  expect(tree(player)).toContain("2. f4 2...a7");
});

test("a study that is changed in two tabs is kept as both", async ({ player, device, newTab }) => {
  const saved = () => device.library().map(({ text }) => movesOf(text));
  await study(player, "d6");
  await player.press("Good move");
  expect(saved()).toEqual(["1. d6! *"]);
  const second = newTab();
  await second.goto(player.address);
  await second.tap("f4");
  expect(saved()).toEqual(["1. d6! f4 *"]);
  await player.wait(1000);
  await player.tap("b4");
  expect(saved()).toEqual(["1. d6! b4 *", "1. d6! f4 *"]);
});

test("no way off the board drops what was tried on it", async ({ player }) => {
  const setUp = async () => {
    await player.press("Set up a position", "Clear");
    await player.tap("a7", "c5", "d7", "a1", "a1", "d1", "d1", "e4", "e4");
    await player.press("Analyse");
    expect(player.stones).toEqual(["a7 c5 d7", "a1 d1 e4"]);
  };
  await tryTwoLines(player);
  await setUp();
  await player.play("c5-g1 e4-e3");

  // A single line is not saved, but Back leads to it: from a set-up, and from a rule that cuts it short.
  await setUp();
  await player.press("Back");
  expect(player.stones).toEqual(["a7 d7 g1", "a1 d1 e3"]);
  await player.toggle("Flying");
  expect(player.get("checkbox", "Flying").checked).toBe(false);
  await player.press("Back", "Previous move");
  expect(player.stones).toEqual(["a7 d7 g1", "a1 d1 e4"]);

  await player.press("Back");
  expect(tree(player)).toEqual(twoLines);
  await player.press("Back");
  await player.goto("#games");
  expect(player.all("[data-game]")).toHaveLength(1);
  await player.chooseRow("Study");
  expect(tree(player)).toEqual(twoLines);
});

test("a note is shown and kept as it was typed, however long", async ({ player }) => {
  const note = "Bad {so far}:\na gap\n\nat d2";
  const field = () => player.get("textbox", /Write a note/);
  await tryTwoLines(player);
  // Writing ends the offer to bring the move back, and must not replace the field under the cursor.
  await player.press("Delete");
  const typedIn = field();
  await player.fill(/Write a note/, note);
  expect(player.find("button", "Bring back")).toBeNull();
  expect(field()).toBe(typedIn);
  await player.reload();
  expect(field().value).toBe(note);
  expect(player.one(".tree i").textContent.trim()).toBe(note);

  const long = "A long note. ".repeat(300).trim();
  await player.fill(/Write a note/, long);
  expect(player.text(".tree i")).toBe(long);
});

test("a study's record comes back as a study by Open a game", async ({ player }) => {
  await study(player, "d6");
  await player.fill("Title", "A beginning");
  await player.press("Share");
  const [link, record] = [await player.shared("Study link"), await player.shared("Record")];

  await player.goto("#open");
  for (const pasted of [record, link]) {
    await player.fill(/Paste a game/, pasted);
    await player.press("Open");
    expect(player.get("textbox", "Title").value).toBe("A beginning");
    expect(player.isDisabled("Saved")).toBe(true);
    await player.press("Back");
  }
});
