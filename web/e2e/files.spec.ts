// Games leave the page and enter it through the browser's own clipboard, files and decoders.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./player";

const texts = "../compat/testdata/v1/texts";

const replay = (morris: string, input: Buffer) =>
  String(execFileSync(morris, ["replay", "-"], { input, stdio: "pipe" }));

test("a record is copied with the clipboard API and without it", async ({ player, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open({ moves: "b4" });
  await player.menu("Share");
  const link = await player.shared("Game link");
  await player.press("Copy");
  await expect(player.status).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  const record = await player.shared("Record");
  await player.press("Copy");
  await expect(player.status).toHaveText("Copied.");
  await page.goto("./#open");
  await page.getByRole("textbox").press("ControlOrMeta+v");
  await expect(page.getByRole("textbox")).toHaveValue(record);
});

test("a file is imported as bytes, and exporting and resuming wait for Go if its download fails", async ({
  player,
  page,
  morris,
}) => {
  const { status } = player;
  async function retryAfter(action: () => Promise<void>) {
    await page.route("**/*.wasm.gz", (route) => route.abort(), { times: 1 });
    await page.reload();
    await action();
    await expect(status).toContainText(["could not be loaded"]);
    await player.press("Try again");
  }
  // It is in Windows-1252, and long enough to be read in a worker.
  const games = `${readFileSync("testing/testdata/export-1.txt", "utf8")}${" ".repeat(100_000)}`;
  const file = { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(games, "latin1") };
  await page.goto("./#open");
  await page.locator("[type=file]").setInputFiles(file);
  await player.press("Import into My games");
  await expect(player.status).toContainText("5 games were added");
  await player.press("Done");
  await player.expectScreen("Progress");

  const download = page.waitForEvent("download");
  await retryAfter(() => player.press("Export all"));
  await expect(status).toContainText(["The file has your games"]);
  const replayed = replay(morris, readFileSync(await (await download).path()));
  expect(replayed.match(/\[Result /g)).toHaveLength(5);
  expect(replayed).toContain('[Black "Bö"]');

  await retryAfter(() => player.chooseRow("Unfinished against Medium"));
  await expect(player.status).toContainText("lace a stone");
  await player.expectStones("d6", "d2");
});

// The browser converts encodings for the page, and a Go library does for the command. Node.js cannot
// stand in for the browser, since some of its versions decode Windows-1252 as Latin-1.
test("the page reads every text that the release read, as the command does", async ({
  player,
  page,
  morris,
}) => {
  const marksAsOne = (text) => text.replace(/\ufffd+/g, "\ufffd");
  // The coach reads them. It starts last, so `morrisCall` is its own.
  await player.open({});
  await player.menu("Analysis board");
  await player.button("Set up a position").waitFor();
  const names = readdirSync(texts);
  expect(names.length).toBeGreaterThan(30);
  for (const name of names) {
    const input = readFileSync(`${texts}/${name}`);
    const { output } = await page.evaluate(
      (bytes) => new Promise((done) => morrisCall("record.read", new Uint8Array(bytes), done)),
      [...input],
    );
    const read = output.map(({ text }) => text).join("\n");
    expect(marksAsOne(read), name).toBe(marksAsOne(replay(morris, input)));
  }
});
