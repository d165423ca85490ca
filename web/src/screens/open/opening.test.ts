// Open a game: files, and pasted links.
import { readFileSync } from "node:fs";
import { inRepository } from "../../../testing/fixtures";
import { paste } from "../../../testing/my-games";
import { expect, fixture, test } from "../../../testing/player";
import { liveGame } from "../../../testing/socket";

test("a file that cannot be opened gets its reason, and the next one opens", async ({ player }) => {
  await player.goto();
  await player.press("Progress", "Open a game");
  await player.upload("1. d6 f4 2. d6");
  expect(player.status).toContain("illegal move 2. d6");
  await player.upload(new Uint8Array(10_000_001));
  expect(player.status).toContain("larger than 10 MB");
  await player.upload(readFileSync(inRepository("compat/testdata/v1/texts/form-book-utf16.txt")));
  expect(player.find("button", "Review")).not.toBeNull();
});

test("a long file is read in a worker and listed by pages, and its markup stays text", async ({
  player,
  device,
}) => {
  const first = '[White "<b>Mühle</b>"]\n1. d6 {<img src=x> schön} f4 1-0\n';
  await player.goto("#open");
  await player.upload(Buffer.from(first + " ".repeat(100_000) + "1. b4 *\n".repeat(59), "latin1"));
  expect(device.workers.calls).toEqual(["record.read"]);
  expect(player.status).toContain("There are 60 games.");
  expect(player.all("li")).toHaveLength(50);
  await player.press("Show more");
  expect(player.all("li")).toHaveLength(60);
  await player.chooseRow("<b>Mühle</b>");
  expect(player.texts(".remark")).toEqual(["<img src=x> schön"]);
  expect(player.status).toContain("White won.");
});

test("a bare position is one press from the analysis board", async ({ player }) => {
  await paste(player, "W../.../.../....../.../.../..B w 8 8 0");
  await player.press("Analyse");
  expect([player.heading, player.stones]).toEqual(["Analysis board", ["a7", "g1"]]);
});

test("an export changes nothing until it is imported, which is reported", async ({
  player,
  device,
}) => {
  await player.goto("#open");
  await player.upload(fixture("export-2.txt"));
  expect(player.status).toContain("This is an export.");
  expect(device.library()).toEqual([]);
  await player.press("Import into My games");
  expect(player.status).toContain("One game was added");
  expect(device.library()).toHaveLength(2);
  await player.press("Done");
  expect(player.address).toBe("#progress");
});

test("a pasted live link opens its game, on its own site only", async ({ player, device }) => {
  device.liveServer.start(liveGame({ id: "k3", stage: "invited", you: "" }));
  const elsewhere = "http://morris.test/other/#live=k3&pass=abc";
  await paste(player, elsewhere);
  expect(player.one("[role=status] a").getAttribute("href")).toBe(elsewhere);
  expect(player.address).toBe("#open");
  expect(device.liveServer.tries).toBe(0);

  await paste(player, "Come and play! http://morris.test/invitation.html#live=k3");
  expect(player.text("h2")).toBe("Ann invites you to a game");
});
