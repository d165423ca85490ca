// The clocks of a game on one device.
import { expect, type Player, test } from "../../../testing/player";

async function begin(player: Player, control: string, opponent: string) {
  await player.goto();
  await player.press("Options");
  await player.select("Clock", control);
  await player.choose(opponent);
  await player.press("Play");
}

const times = (player: Player) => player.texts(".chip-time");

test("two players' clocks run only while the board is in view, and a flag ends the game", async ({
  player,
  device,
}) => {
  await begin(player, "1 min + 2 s", "2 players");
  await player.play("d6 f4");
  expect(times(player)).toEqual(["1:00", "1:00"]);
  await player.wait(10_000);
  await player.tap("d6"); // A refused move costs nothing more.
  expect(times(player)).toEqual(["0:50", "1:00"]);
  await player.tap("b4");
  await player.wait(5000);
  expect(times(player)).toEqual(["0:52", "0:55"]);

  await player.menu("Home");
  await player.wait(600_000);
  await player.press("Back to your game");
  await player.wait(5000);
  expect(times(player)).toEqual(["0:52", "0:50"]);
  dispatchEvent(new Event("pagehide"));
  expect(device.stored("game")).toContain("clock 60+2 52000 50000");
  await player.wait(600_000);
  dispatchEvent(new Event("pageshow"));
  await player.wait(49_999);
  expect(times(player)).toEqual(["0:52", "0:01"]);
  await player.wait(1);
  expect(player.status).toBe("White wins! Black ran out of time.");

  await player.menu("Share");
  expect(await player.shared("Record")).toContain(
    '[TimeControl "60+2"]\n[Termination "time forfeit"]',
  );
  await player.press("Back", "Rematch");
  expect(times(player)).toEqual(["1:00", "1:00"]);
});

test("the computer is charged for its thinking, and for no pause of the page's", async ({
  player,
  device,
}) => {
  await begin(player, "1 min + 2 s", "Easy");
  for (const _ of [1, 2]) {
    await player.tapEmpty();
    await player.computerMoves();
  }
  expect(device.stored("game")).toContain("clock 60+2 62000 62000");

  device.workers.behaviour = "silent";
  await player.tapEmpty();
  await player.until(() => expect(device.workers.calls).toHaveLength(3));
  await player.wait(3000);
  await device.workers.release();
  expect(device.stored("game")).toContain("clock 60+2 64000 61000");
});

test("Undo takes a loss on time back, and leaves the game without a clock", async ({ player }) => {
  await begin(player, "1 min + 2 s", "Easy");
  await player.tapEmpty();
  await player.computerMoves();
  await player.wait(60_000);
  expect(player.status).toBe("The computer wins. Your time ran out.");
  await player.menu("Undo");
  expect(player.status).toContain("Your turn");
  expect(times(player)).toEqual([]);
  await player.press("Restart");
  expect(times(player)).toEqual(["1:00", "1:00"]);
});
