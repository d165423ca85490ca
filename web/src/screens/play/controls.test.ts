// Undo, Hint and Restart, and what they do to a computer that is thinking.
import { expect, positions, test } from "../../../testing/player";

test("Undo takes back your move with the computer's answer, down to the start", async ({
  player,
}) => {
  await player.open({ opponent: "easy", moves: "d6 d2" });
  await player.tap("b4");
  await player.computerMoves();
  expect(player.all("[data-stone=black]")).toHaveLength(2);
  await player.press("Undo");
  expect(player.stones).toEqual(["d6", "d2"]);
  await player.press("Undo");
  expect(player.stones).toEqual(["", ""]);
  expect(player.isDisabled("Undo")).toBe(true);
});

for (const control of ["Undo", "Restart"]) {
  test(`${control} stops the computer while it thinks`, async ({ player, device }) => {
    await player.open({ opponent: "hard", you: "black", next: "white" });
    await player.computerMoves();
    const [opening] = player.stones;
    const [worker] = device.workers.started;
    device.workers.behaviour = "silent";
    await player.tapEmpty();
    await player.wait(1000);
    expect(player.status).toBe("The computer is thinking…");
    await player.tapEmpty();
    expect(player.status).toBe("Wait for the computer's move.");

    await player.press(control);
    expect(worker.terminated).toBe(true);
    await device.workers.release();
    expect(player.stones).toEqual([control === "Undo" ? opening : "", ""]);
    await player.tapEmpty();
    await player.computerMoves();
    expect(player.all("[data-stone]")).toHaveLength(control === "Undo" ? 3 : 2);
  });
}

test("an answer that is ready but not yet shown is dropped by Undo", async ({ player, device }) => {
  await player.open({ opponent: "easy", moves: "d6 d2" });
  await player.tap("b4");
  await player.until(() => expect(device.workers.calls).toContain("computer.move"));
  expect(player.stones).toEqual(["b4 d6", "d2"]);
  await player.press("Undo");
  await player.wait(5000);
  expect(player.stones).toEqual(["d6", "d2"]);
});

test("Undo takes back a mill whose capture is due, and the end of a game", async ({ player }) => {
  await player.open({ opponent: "easy", start: positions.winning });
  await player.tap("g4", "g7");
  await player.press("Undo");
  expect(player.stones).toEqual(["a7 d6 d7 g4", "a1 b2 d1"]);
  await player.play("g4-g7xa1");
  expect(player.status).toBe("You win! The computer has only two stones left.");
  expect(player.find("button", "Hint")).toBeNull();
  await player.menu("Undo");
  expect(player.stones).toEqual(["a7 d6 d7 g4", "a1 b2 d1"]);
});

test("Undo takes back one move with 2 players", async ({ player }) => {
  await player.open({ moves: "d6 d2 b4" });
  await player.press("Undo");
  expect(player.stones).toEqual(["d6", "d2"]);
});

test("Hint rings the stone and its point, then the stone to take, and plays nothing", async ({
  player,
}) => {
  await player.open({ opponent: "easy", start: positions.winning });
  await player.press("Hint");
  expect(player.points(":has(.hint-ring)")).toBe("g4 g7");
  expect(player.status).toContain("Hint: move the stone on g4 to g7.");
  expect(player.stones).toEqual(["a7 d6 d7 g4", "a1 b2 d1"]);
  await player.tap("g4", "g7");
  await player.press("Hint");
  expect(player.all(".takeable .hint-ring")).toHaveLength(1);
  expect(player.all(".hint-ring")).toHaveLength(1);
});

test("Hint serves the side to move with 2 players", async ({ player }) => {
  await player.open({ start: "WW./.../.../....../.../.B./... b 1 2 0" });
  await player.press("Hint");
  expect(player.points(":has(.hint-ring)")).toBe("g7");
});

test("Restart keeps the settings, and the old game can be brought back", async ({ player }) => {
  await player.begin("2 players", "Six men's");
  await player.play("c4 c2");
  await player.press("Restart", "Restart");
  expect(player.stones).toEqual(["", ""]);
  expect(player.find("img", "Black: black, 6 stones")).not.toBeNull();
  await player.press("Bring back the last game");
  expect(player.stones).toEqual(["c4", "c2"]);
  await player.press("Restart");
  await player.tap("a1");
  expect(player.stones).toEqual(["a1", ""]);
  await player.reload();
  await player.menu("Bring back the last game");
  expect(player.stones).toEqual(["c4", "c2"]);
});

test("colours swap with every new game, unless one is fixed", async ({ player }) => {
  await player.begin();
  expect(player.status).toContain("You are White");
  await player.press("Restart");
  await player.computerMoves();
  expect(player.status).toContain("You are Black");
  expect(player.all("[data-stone=white]")).toHaveLength(1);
  expect(player.isDisabled("Undo")).toBe(true);
  await player.menu("Home");
  await player.press("Play");
  expect(player.status).toContain("You are White");
  await player.menu("Home");
  await player.press("Options");
  await player.choose("White");
  await player.press("Play");
  await player.tap("d6");
  expect(player.stones).toEqual(["d6", ""]);
  await player.press("Restart");
  expect(player.status).toContain("You are White");
  expect(player.text("[data-chip=white]")).toContain("You");
});

test("the status line counts down the last ten moves to a draw", async ({ player }) => {
  await player.open({ start: positions.sliding.replace(/0$/, "39") });
  expect(player.status).toBe("White: slide a stone along a line.");
  await player.play("d6-b6");
  expect(player.status).toContain("Draw in 10 moves");
  await player.play("b2-b4 b6-d6 b4-b2 d6-b6 b2-b4 b6-d6 b4-b2 d6-b6 b2-b4");
  expect(player.status).toContain("Draw after this move");
  await player.play("b6-d6");
  expect(player.status).toBe("A draw. 50 moves were played without a mill.");
});
