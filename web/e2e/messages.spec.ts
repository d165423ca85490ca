// A game by message, between two devices.
import { readFileSync } from "node:fs";
import { Distant } from "./distant";
import { expect, Player, positions, test } from "./player";
import { typeInto } from "./typing";

const rows = ({ page }: Player) => page.locator("[data-game]");

/** A link's game, without its thread. That is how the first release wrote it. */
const hashOf = (link: string) => new URL(link).hash.split("&")[0];

/** Opens a link as a messenger does: in a page that knows nothing of the last. */
async function follow(player: Player, link: string) {
  await player.page.goto("help.html");
  await player.page.goto(link);
  await player.ready();
}

/** Makes a move in the game on show, and gives the link to send back, once the library has it. */
async function answer(player: Player, move: string) {
  await player.play(move);
  await player.press("Send it back");
  const link = await player.shared("Game link");
  await expect.poll(async () => (await player.library())[0]?.link).toBe(hashOf(link));
  await player.press("Moves");
  return link;
}

async function expectListed(player: Player, ...titles: string[]) {
  await player.page.goto("./#games");
  await expect(rows(player)).toHaveCount(titles.length);
  await expect(rows(player)).toContainText(titles);
}

test("it is one game on each device, which knows whose turn it is, to its end", async ({
  player,
  browser,
}) => {
  const friend = new Player(await browser.newPage());
  await player.open({ start: positions.winning, moves: "d6-d5" });
  await expect.poll(() => player.library()).toHaveLength(1);
  await player.menu("Share");
  await follow(friend, await player.shared("Game link"));
  await expectListed(friend, "By message: your turn");
  await friend.chooseRow("By message");
  await friend.ready();
  const reply = await answer(friend, "b2-b4");

  await friend.page.reload();
  await expect(friend.status).toContainText("Your move is made");
  await follow(friend, reply);
  await expect(friend.status).toContainText("Your move is made");
  await friend.tap("g4");
  await friend.expectPoints(".selected", "");
  await expectListed(friend, "By message: waiting for your friend");

  await follow(player, reply);
  await expect(player.status).toContainText("White: slide");
  await expectListed(player, "By message: your turn");
  await player.chooseRow("By message");
  await player.ready();
  await follow(friend, await answer(player, "g4-g7xb4"));
  await expect(friend.status).toHaveText("White won. Black has only two stones left.");
  await expectListed(friend, "By message: you lost");
  await follow(player, reply);
  await expectListed(player, "By message: you won");
  await player.page.goto("./#start");
  await expect(player.page.locator(".door").last()).toContainText("1 game");
  await friend.page.close();
});

test("a move is taken back after a reload, and an old link leads to the latest", async ({
  player,
  browser,
}) => {
  const friend = new Player(await browser.newPage());
  await friend.open({ moves: "d6" });
  await friend.menu("Share");
  const first = await friend.shared("Game link");
  await friend.page.close();

  await follow(player, first);
  await follow(player, await answer(player, "f4"));
  await player.press("Undo");
  await player.expectStones("d6", "");
  await answer(player, "b4");
  await follow(player, first);
  await player.press("Show it");
  await player.expectStones("d6", "b4");
  await expectListed(player, "waiting for your friend");

  // Another friend may open with the same move.
  await follow(player, first);
  await answer(player, "d2");
  await expectListed(player, "waiting for your friend", "waiting for your friend");
});

async function paste(player: Player, text: string) {
  await player.page.goto("./#open");
  await player.page.getByLabel("Paste a game").fill(text);
  await player.press("Open");
}

/** Opens an empty board, as a site without a live server does. */
async function beginByMessage(player: Player) {
  await player.page.route("**/live.json", (route) => route.fulfill({ status: 404 }));
  await player.page.goto("./#friend");
  await player.press("Play by message");
  await player.ready();
}

test("games with the same moves stay apart and named, however the moves arrive", async ({
  player,
  page,
  browser,
}) => {
  const friend = new Player(await browser.newPage());
  const replies = [];
  for (const name of ["Dagmar", "Bea"]) {
    await beginByMessage(player);
    await player.tap("d6");
    await typeInto(page.getByLabel("Your friend's name"), name);
    await player.press("Send it");
    await paste(friend, `Your turn: ${await player.shared("Game link")}.`);
    await friend.ready();
    replies.push(await answer(friend, "f4"));
  }
  await expectListed(friend, "waiting for your friend", "waiting for your friend");
  await expectListed(player, "Bea: waiting for a move", "Dagmar: waiting for a move");

  for (const _ of ["once", "again"]) {
    await paste(player, replies[0]);
    await player.expectStones("d6", "f4");
  }
  await expectListed(player, "Dagmar: your turn", "Bea: waiting for a move");
  await player.chooseRow("Dagmar");
  await player.ready();
  await answer(player, "d2");

  // Without a thread the moves decide, and the player where they cannot.
  await paste(player, hashOf(replies[1]));
  await player.ready();
  await answer(player, "d2");
  await paste(player, "1. d6 f4 2. d2 b4");
  await expect(player.status).toContainText("fits several of your games");
  await player.press("Dagmar");
  await expect(player.status).toContainText("Then send the game back");
  await expectListed(player, "Dagmar: your turn", "Bea: waiting for a move");

  const [file] = await Promise.all([page.waitForEvent("download"), player.press("Export all")]);
  const other = new Player(await browser.newPage());
  await other.page.goto("./#games");
  const buffer = readFileSync(await file.path());
  await other.page.locator("[type=file]").setInputFiles({ name: "a", mimeType: "", buffer });
  await expect(other.status).toContainText("2 games were added");
  expect(await other.library()).toEqual(await player.library());
  for (const each of [friend, other]) await each.page.close();
});

test("nobody waits for a first move that was taken back", async ({ player, page }) => {
  for (const begin of [() => beginByMessage(player), () => paste(player, "1. a1 g7")]) {
    await begin();
    await player.ready();
    for (const point of ["d6", "b4"]) {
      await player.tap(point);
      await player.press("Undo");
    }
    await expectListed(player);
    await expect(page.getByText("Every game that you play is kept here")).toBeVisible();
    await page.goto("./#start");
    await expect(page.locator(".door").last()).toContainText("None yet");
    await expect(player.button("Your move")).toHaveCount(0);
  }
});

test("a pasted live link opens its game, on its own site only", async ({ player, page }) => {
  await page.goto("./");
  const friend = await Distant.invite(page, { name: "Ann" });
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  const elsewhere = new URL(`other/#live=${friend.id}&pass=abc`, page.url()).href;
  await paste(player, elsewhere);
  await expect(player.status.getByRole("link")).toHaveAttribute("href", elsewhere);
  expect(sockets).toEqual([]);

  await paste(player, `Come and play! ${new URL(`invitation.html#live=${friend.id}`, page.url())}`);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("Ann invites you to a game");
  await friend.leave();
});
