// A live game's clocks never show more time than a side can have.
import { vi } from "vitest";
import { chip, expect, liveGame, openLive, test } from "../../../testing/live";

const clock = { control: "60+0", white: 60_000, black: 60_000 };
const whiteToMove = liveGame({ moves: "a1 a4", clock });
const blackToMove = liveGame({ moves: "a1 a4 a7", clock });

const digits = (player) => player.texts(".chip-time");

/** Moves the wall clock alone, as a phone's sleep or its owner does. */
const moveDate = (millis: number) => vi.setSystemTime(Date.now() + millis);

test("a clock runs on without a connection, through a reload and a wall clock that is set back", async ({
  player,
  server,
}) => {
  await openLive(player, whiteToMove);
  await server.stop();
  await player.wait(10_000);
  expect(player.status).toBe("There is no connection to the server. Trying again…");
  expect(digits(player)).toEqual(["0:50", "1:00"]);
  moveDate(-3_600_000);
  await player.wait(10_000);
  expect(digits(player)).toEqual(["0:40", "1:00"]);
  dispatchEvent(new Event("pagehide"));
  await player.reload();
  await player.wait(10_000);
  expect(digits(player)).toEqual(["0:30", "1:00"]);
});

test("the time that a phone slept counts, whatever the wall clock does next", async ({
  player,
}) => {
  await openLive(player, whiteToMove);
  moveDate(35_000);
  await player.wait(1000);
  expect(digits(player)).toEqual(["0:24", "1:00"]);
  moveDate(-35_000);
  await player.wait(1000);
  expect(digits(player)).toEqual(["0:23", "1:00"]);
});

test("after the wall clock has jumped ahead, the next answer puts a clock right", async ({
  player,
}) => {
  await openLive(player, whiteToMove);
  moveDate(3_600_000);
  await player.wait(2000);
  expect(digits(player)).toEqual(["0:00", "1:00"]);
  await player.wait(1000);
  expect(digits(player)).toEqual(["0:57", "1:00"]);
});

test("a clock counts from when a message was sent, however late a frozen page reads it", async ({
  player,
  server,
}) => {
  await openLive(player, blackToMove);
  moveDate(35_000);
  await server.update(liveGame({ seq: 3, moves: "a1 a4 a7 d1", clock }), 1000);
  expect(player.stones).toEqual(["a1 a7", "a4 d1"]);
  expect(digits(player)).toEqual(["0:26", "1:00"]);
});

test("the player's clock runs too while the turn may have passed unseen, and gets that time back", async ({
  player,
  server,
}) => {
  await openLive(player, blackToMove);
  await player.wait(2000);
  expect(digits(player)).toEqual(["1:00", "0:58"]);
  await server.stop();
  await player.wait(8000);
  expect(digits(player)).toEqual(["0:50", "0:50"]);
  server.start();
  await player.until(() => expect(digits(player)[0]).toBe("1:00"));
});

test("a move says what the clock showed, and does not stop it until the server answers", async ({
  player,
  server,
}) => {
  await openLive(player, whiteToMove);
  await player.wait(1000);
  server.hold();
  await player.tap("d6");
  expect(server.requestsOf("act")).toMatchObject([{ to: "d6", left: 58_999 }]);
  await player.wait(2000);
  expect(digits(player)).toEqual(["0:57", "1:00"]);
});

test("a chip has its side's clock, and a loss on time is told to both", async ({
  player,
  server,
}) => {
  const short = { control: "4+0", white: 4000, black: 4000 };
  const players = { white: { name: "" }, black: { name: 'Zoë "Z"' } };
  await openLive(player, liveGame({ ...players, you: "black", clock: short }));
  expect(chip(player, "white")).toBe("White: white, 9 stones, 0:04, here");
  const lost = {
    ...players,
    seq: 5,
    stage: "over",
    moves: "d6 f4",
    conceded: "0-1",
    clock: { ...short, white: 0 },
  };
  await server.update(liveGame({ ...lost, you: "black" }));
  expect(player.status).toBe("You win! White ran out of time.");
  await openLive(player, liveGame({ ...lost, you: "white" }));
  expect(player.status).toBe('Zoë "Z" wins! Your time ran out.');
  expect(chip(player, "white")).toContain("0:00");
});
