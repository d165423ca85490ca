import { expect, liveGame, test } from "../../../testing/live";
import { openRoom, sendRoom, standing, tournament } from "../../../testing/rooms";
import { columnsFor } from "./WallBoards";

const organiser = { member: 0, organiser: true };
const lastAct = (server) => server.requestsOf("room").at(-1);

test("a link's pass is used only on a press, and then leaves the address", async ({
  player,
  server,
}) => {
  await player.goto("#room=r&pass=87654321");
  await server.send({ type: "membership", membership: { room: "r", name: "Club", member: 0 } });
  expect(server.requestsOf("room")).toEqual([]);
  server.answers.room = () => ({ reason: "badPass" });
  await player.press("Take my place");
  expect(player.status).toMatch(/^This link or code was used/);
  server.answers.room = () => ({});
  server.hold();
  await player.press("Take my place");
  // The news of the place comes before the answer.
  await sendRoom(player);
  await server.release();
  expect(lastAct(server)).toMatchObject({ action: "redeem", pass: "87654321" });
  expect(player.address).toBe("#room=r");
});

test("a form moves on once it is answered, though the room's news has taken it away", async ({
  player,
  server,
}) => {
  await openRoom(player, "&show=member&number=2", {}, organiser);
  await player.select("Opponent", "Cy");
  server.hold();
  await player.press("Pair them");
  const games = [{ id: "g", number: 1, white: 2, black: 3, result: "" }];
  await sendRoom(player, { games }, organiser);
  await server.release();
  expect(player.address).toBe("#room=r");
});

test("a form does not call back a player who has left it", async ({ player, server }) => {
  await openRoom(player, "&pass=87654321", {}, { member: 0, sees: false });
  server.hold();
  await player.press("Take my place", "Learn");
  await server.release();
  expect(player.address).toBe("#lessons");
});

test("a closed door offers no name to fill in", async ({ player }) => {
  await openRoom(player, "", {}, { member: 0, sees: false, closed: true });
  expect(player.text("main")).toContain("The door of this room is closed.");
  expect(player.find("button", "Join")).toBeNull();
});

test("a tournament starts under the room's rules, whatever this device plays", async ({
  player,
  server,
}) => {
  await openRoom(player, "&show=tournament", { rules: "six-nofly-50" }, organiser);
  expect(player.text("main")).toContain("Six men's, without flying");
  await player.toggle("Bo");
  await player.press("Start");
  const start = { action: "start", tournament: 1, clock: "300+3", without: [2] };
  expect(lastAct(server)).toMatchObject({ ...start, rules: "six-nofly-50" });

  await player.press("Change");
  await player.toggle("Flying");
  await player.press("Start");
  expect(lastAct(server)).toMatchObject({ ...start, rules: "six-fly-50" });
});

test("tournament rules bring their clock back to the form", async ({ player, server }) => {
  await openRoom(player, "&show=tournament", {}, organiser);
  await player.press("Change", "More games");
  await player.toggle("Tournament rules");
  await player.press("Done", "Start");
  expect(lastAct(server)).toMatchObject({ rules: "nine-fly-40-repetition", clock: "600+0" });
});

test("a player is told why they have no game, and can come back", async ({ player, server }) => {
  const told = async (changes) => {
    await sendRoom(player, { tournament: tournament(changes) });
    return player.text(".summons p");
  };
  await openRoom(player);
  expect(await told({ bye: 1 })).toMatch(/^You have a bye/);
  expect(await told({})).toMatch(/^You have no game in this round/);
  expect(await told({ withdrawn: [1] })).toMatch(/^You are not in this tournament/);
  expect(await told({ paused: [1] })).toBe("You are sitting out.");
  await player.press("Play again");
  expect(lastAct(server).action).toBe("resume");
});

test("the break counts down, and a result makes way a day after the end", async ({ player }) => {
  await openRoom(player, "", { tournament: tournament({ phase: "between", nextIn: 10_000 }) });
  await player.wait(3000);
  expect(player.text("main")).toContain("Round 2 begins in 7 s.");

  const standings = [
    standing(2, { place: 1, points: 2.5 }),
    standing(1, { place: 1 }),
    standing(3),
  ];
  const ended = (hours) => ({
    phase: "finished",
    standings,
    ended: Date.now() / 1000 - 3600 * hours,
  });
  await sendRoom(player, { tournament: tournament(ended(23)) });
  expect(player.texts(".podium .place-1 b")).toEqual(["Bo", "Ann"]);
  expect(player.text("[data-standing=Bo][data-score='2.5'] .points")).toBe("2½");
  await sendRoom(player, { tournament: tournament(ended(25)) });
  expect(player.all("[data-standing]")).toEqual([]);
});

test("a challenge reaches a member on another screen", async ({ player, server }) => {
  await openRoom(player);
  await player.press("Learn");
  expect(server.requestsOf("enter").at(-1).quiet).toBe(true);
  await sendRoom(player, {}, { challenges: [{ member: 2, name: "Bo", own: false }] });
  expect(player.text(".call p")).toBe("Bo challenges you.");
  await player.press("Play now");
  expect(lastAct(server)).toMatchObject({ action: "challenge", member: 2 });
});

test("a round takes a player to their board, once", async ({ player, server }) => {
  await openRoom(player);
  await player.press("Learn");
  const game = { hosted: true, room: "r", round: 1, startIn: 182_000, you: "black" };
  await server.update(liveGame({ ...game, white: { here: false } }));
  expect(player.status).toContain("Without a first move, the game ends in 3 minutes.");
  expect(player.find("button", "Take back")).toBeNull();
  await player.menu("Home");
  await server.update(liveGame({ ...game, seq: 3, moves: "d6" }));
  expect(player.text(".call p")).toBe("Your game with Ann is on.");
});

test("a result that the organiser set is not called a resignation", async ({ player, server }) => {
  await server.update(
    liveGame({ hosted: true, ruled: true, stage: "over", conceded: "1-0", moves: "d6" }),
  );
  await player.goto("#live=g");
  expect(player.status).toBe("You win! The organiser has decided this game.");
});

test("the games are read again after a change or a refusal, but not at each", async ({
  player,
  server,
}) => {
  const game = { number: 1, id: "g", white: 1, black: 2, result: "0-1", began: 1 };
  server.answers.history = () => ({ reason: "tooFast" });
  await openRoom(player, "&show=games");
  server.answers.history = () => ({ history: { games: [game], boards: [] } });
  await player.wait(1000);
  expect(player.text(".room-game")).toContain("Bo won");
  game.result = "1-0";
  for (const seq of [2, 3, 4]) await sendRoom(player, { seq });
  await player.wait(5000);
  expect(player.text(".room-game")).toContain("Ann won");
  expect(server.requestsOf("history")).toHaveLength(3);
});

test("a lesson of the homework reports a slip before it is finished", async ({
  player,
  server,
}) => {
  await openRoom(player, "", {}, { homework: [{ id: "lesson:mills" }] });
  await player.chooseRow("Mills");
  expect(player.text("main")).toContain("The organiser sees how you do.");
  expect(server.requestsOf("room")).toEqual([]);
  await player.press("Hint");
  expect(lastAct(server)).toMatchObject({ action: "report", task: "lesson:mills", mark: "tried" });
});

test("a long table takes turns on the wall, which asks for no place", async ({
  player,
  server,
}) => {
  const members = Array.from({ length: 20 }, (_, i) => ({ id: i + 1, name: `P${i + 1}` }));
  const event = tournament({ standings: members.map(({ id }) => standing(id)) });
  await openRoom(
    player,
    `&show=wall&pass=${"w".repeat(26)}`,
    { members, tournament: event },
    { member: 0 },
  );
  const first = () => player.texts("[data-standing] b")[0];
  expect([first(), player.all("[data-standing]").length]).toEqual(["P1", 10]);
  await player.wait(10_000);
  expect(first()).toBe("P11");
  expect(server.requestsOf("enter").at(-1).pass).toBe("w".repeat(26));
});

test("the wall's boards are as large as they can be", () => {
  expect([1, 2, 4, 15, 32].map(columnsFor)).toEqual([1, 2, 4, 5, 8]);
});
