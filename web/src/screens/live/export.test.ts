// Live games in an export, and on a device that imports it.
import { expect, liveGame, secret, test } from "../../../testing/live";
import { importFile } from "../../../testing/my-games";

const seatsNote = "Your seats in live games are not in the file";
const won = { you: "black", stage: "over", moves: "d6 f4", conceded: "0-1" };

async function exportAll(player) {
  await player.goto("#games");
  await player.press("Export all");
  await player.until(() => expect(player.device.downloads).toHaveLength(1));
  return player.device.downloads[0].content.text();
}

/** Imports a file where there is no seat and no game. */
async function importElsewhere(player, file: string) {
  player.close();
  player.device.storage.items.clear();
  player.device.database.items.clear();
  await importFile(player, file);
  await player.until(() => expect(player.all("[data-game]")).toHaveLength(1));
}

test("a loss on time is exported with its clock and names, but no secret", async ({
  player,
  device,
  server,
}) => {
  const clock = { control: "4+0", white: 0, black: 4000 };
  server.start(liveGame({ ...won, clock, white: { name: "" }, black: { name: 'Zoë "Z"' } }));
  const file = await exportAll(player);
  for (const tag of [
    '[Black "Zoë \\"Z\\""]',
    '[TimeControl "4+0"]',
    '[Termination "time forfeit"]',
  ])
    expect(file).toContain(tag);
  expect(file).not.toContain(secret);
  expect(player.text(".transfer-status")).toContain(seatsNote);

  const library = device.library();
  await importElsewhere(player, file);
  // A game that is not serious may say so or not.
  expect(device.library()).toEqual(library.map((game) => ({ ...game, serious: undefined })));
  await player.chooseRow("Live game: you won");
  expect(player.status).toBe("Black won. White ran out of time.");
});

test("a claimed win is exported as abandoned, and is nowhere a resignation", async ({
  player,
  server,
}) => {
  server.start(liveGame({ ...won, abandoned: true }));
  const file = await exportAll(player);
  expect(file).toContain('[Termination "abandoned"]');
  await importElsewhere(player, file);
  await player.chooseRow("Ann: you won");
  expect(player.status).toBe("Black won. White was away for too long.");
  expect(player.text()).toContain("Lost by absence");
});

test("an unfinished game that is imported without its seat does not wait for a move", async ({
  player,
  device,
  server,
}) => {
  device.database.persist = async () => false;
  server.start(liveGame());
  const file = await exportAll(player);
  expect(player.text("[role=note]")).toContain(seatsNote);
  await player.goto("#start");
  expect(player.find("button", "Your move")).not.toBeNull();

  server.start(liveGame({ you: "" }));
  await importElsewhere(player, file);
  expect(player.texts("[data-game] b")).toEqual(["Bo: your seat is on another device"]);
  await player.goto("#start");
  expect(player.find("button", "Your move")).toBeNull();
});
