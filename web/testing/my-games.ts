// For tests of My games, and of games that go from one device to another.
import { Device } from "./device";
import { test as base, Player, textOf } from "./player";

/** Lets the library catch up with the game in progress, and goes by Home to My games. */
export async function openMyGames(player: Player) {
  await player.wait(100);
  await player.menu("Home");
  await player.press("Progress");
}

/** The text of each game's row, and its title alone. Deleted games are left out. */
export const rows = (player: Player) => player.texts("[data-game]");
export const titles = (player: Player) => player.texts("[data-game] b");

/** The table of results: wins, draws and losses, by opponent. */
export function results(player: Player) {
  const cells = player.all("tbody tr").map((row) => [...row.children].map(textOf));
  return Object.fromEntries(cells.map(([opponent, ...counts]) => [opponent, counts.map(Number)]));
}

/** Opens a text through Open a game. */
export async function paste(player: Player, text: string) {
  await player.goto("#open");
  await player.fill(/^Paste a game/, text);
  await player.press("Open");
}

/** Adds `newDevice`, which gives a player on another device. All downloads go to `device`. */
export const test = base.extend<{ newDevice: () => Player }>({
  newDevice: async ({ device: _ }, use) => {
    const players: Player[] = [];
    await use(() => players[players.push(new Player(new Device())) - 1]);
    for (const player of players) player.close();
  },
});

/** Imports a file through Open a game, returns what that said, and goes on to My games. */
export async function importFile(player: Player, text: string) {
  await player.goto("#open");
  await player.upload(text);
  if (player.find("button", "Import into My games")) await player.press("Import into My games");
  const said = player.status;
  await player.press("Progress");
  return said;
}
