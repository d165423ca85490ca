// A game by message: each move is a link that the players send to each other.
import { importFile, paste, test, titles } from "../../../testing/my-games";
import { expect, type Player, positions, save } from "../../../testing/player";

const yourTurn = "By message: your turn";
const waiting = "By message: waiting for your friend";

/** A link's game, without its thread. That is how the first release wrote it. */
const withoutThread = (link: string) => new URL(link).hash.split("&")[0];

/** Makes a move in the game on show, a second later, and returns the link to send back. */
async function answer(player: Player, move: string) {
  await player.wait(1000);
  await player.play(move);
  await player.press("Send it back");
  const link = await player.shared("Game link");
  expect(player.device.library()[0].link).toBe(withoutThread(link));
  await player.press("Moves");
  return link;
}

async function listed(player: Player) {
  await player.goto("#games");
  return titles(player);
}

/** Opens an empty board, as a site without a live server does. */
async function beginByMessage(player: Player) {
  await player.goto("#friend");
  await player.press("Play by message");
}

test("a link is answered and sent back, beside the game in progress", async ({
  player,
  device,
}) => {
  const mine = { start: positions.sliding, moves: "d6-d5 e5-e4" };
  await player.open(mine);
  await player.menu("Share");
  const sent = await player.shared("Game link");
  const position = await player.shared("Position link");

  await player.goto(sent);
  expect(player.heading).toBe("Shared game");
  await player.tap("g4", "g7");
  await player.press("Undo");
  expect(player.stones[0]).toBe("a7 d5 d7 g4");
  await player.play("g4-g7xb2");
  await player.press("Send it back");
  const reply = await player.shared("Game link");
  expect(reply).not.toBe(sent);
  expect(reply).toBe(`http://morris.test/${player.address}`);

  await player.reload();
  await player.press("Moves");
  expect(player.status).toContain("Your move is made");
  expect(player.find("button", "2. g4-g7xb2")).not.toBeNull();
  await player.goto(position);
  expect(player.text()).toContain("No moves yet.");
  expect(player.stones).toEqual(["a7 d5 d7 g4", "a1 b2 d1 e4 g1"]);
  await player.goto(withoutThread(reply).slice(0, -3));
  expect(player.status).toContain("the link is damaged or cut short");

  await player.goto("#play");
  expect(player.one("[data-chip][aria-current=true]").dataset.chip).toBe("white");
  expect(device.stored("game")).toBe(save(mine));
});

test("it is one game on each device, which knows whose turn it is, to its end", async ({
  player,
  newDevice,
}) => {
  const friend = newDevice();
  await player.open({ start: positions.winning, moves: "d6-d5" });
  await player.wait(100);
  expect(player.device.library()).toHaveLength(1);
  await player.menu("Share");
  await friend.goto(await player.shared("Game link"));
  expect(await listed(friend)).toEqual([yourTurn]);
  await friend.chooseRow("By message");
  const reply = await answer(friend, "b2-b4");

  await friend.reload();
  expect(friend.status).toContain("Your move is made");
  await friend.goto(reply);
  expect(friend.status).toContain("Your move is made");
  await friend.tap("g4");
  expect(friend.points(".selected")).toBe("");
  expect(await listed(friend)).toEqual([waiting]);

  await player.goto(reply);
  expect(player.status).toContain("White: slide");
  expect(await listed(player)).toEqual([yourTurn]);
  await player.chooseRow("By message");
  await friend.goto(await answer(player, "g4-g7xb4"));
  expect(friend.status).toBe("White won. Black has only two stones left.");
  expect(await listed(friend)).toEqual(["By message: you lost"]);
  await player.goto(reply);
  expect(await listed(player)).toEqual(["By message: you won"]);
  await player.goto("#people");
  expect(player.all("[data-game]")).toEqual([]);
});

test("a move is taken back after a reload, and an old link leads to the latest", async ({
  player,
  newDevice,
}) => {
  const friend = newDevice();
  await friend.open({ moves: "d6" });
  await friend.menu("Share");
  const first = await friend.shared("Game link");

  await player.goto(first);
  await player.goto(await answer(player, "f4"));
  await player.press("Undo");
  expect(player.stones).toEqual(["d6", ""]);
  await answer(player, "b4");
  await player.goto(first);
  await player.press("Show it");
  expect(player.stones).toEqual(["d6", "b4"]);
  expect(await listed(player)).toEqual([waiting]);

  // Another friend may open with the same move.
  await player.goto(first);
  await answer(player, "d2");
  expect(await listed(player)).toEqual([waiting, waiting]);
});

test("games with the same moves stay apart and named, however the moves arrive", async ({
  player,
  device,
  newDevice,
}) => {
  const friend = newDevice();
  const replies = [];
  for (const name of ["Dagmar", "Bea"]) {
    await beginByMessage(player);
    await player.tap("d6");
    await player.fill("Your friend's name", name);
    await player.press("Send it");
    await paste(friend, `Your turn: ${await player.shared("Game link")}.`);
    replies.push(await answer(friend, "f4"));
  }
  expect(await listed(friend)).toEqual([waiting, waiting]);
  expect(await listed(player)).toEqual(["Bea: waiting for a move", "Dagmar: waiting for a move"]);

  for (const _ of ["once", "again"]) {
    await paste(player, replies[0]);
    expect(player.stones).toEqual(["d6", "f4"]);
  }
  expect(await listed(player)).toEqual(["Dagmar: your turn", "Bea: waiting for a move"]);
  await player.chooseRow("Dagmar");
  await answer(player, "d2");

  // Without a thread the moves decide. If they fit several games, the player does.
  await paste(player, withoutThread(replies[1]));
  await answer(player, "d2");
  await player.wait(1000);
  await paste(player, "1. d6 f4 2. d2 b4");
  expect(player.status).toContain("fits several of your games");
  await player.press("Dagmar");
  expect(player.status).toContain("Then send the game back");
  expect(await listed(player)).toEqual(["Dagmar: your turn", "Bea: waiting for a move"]);

  await player.press("Export all");
  const other = newDevice();
  const report = await importFile(other, await device.downloads[0].content.text());
  expect(report).toContain("2 games were added");
  expect(other.device.library()).toEqual(device.library());
});

test("nobody waits for a first move that was taken back", async ({ player }) => {
  for (const begin of [() => beginByMessage(player), () => paste(player, "1. a1 g7")]) {
    await begin();
    for (const point of ["d6", "b4"]) {
      await player.tap(point);
      await player.press("Undo");
    }
    expect(await listed(player)).toEqual([]);
    await player.goto("#start");
    expect(player.find("button", "Your move")).toBeNull();
  }
});
