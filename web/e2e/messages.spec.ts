// A game by message, between two devices.
import { expect, Player, positions, test } from "./player";

const rows = ({ page }: Player) => page.locator("[data-game]");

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
  await expect.poll(async () => (await player.library())[0]?.link).toBe(new URL(link).hash);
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
