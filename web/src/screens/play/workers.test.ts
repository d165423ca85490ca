// What becomes of the computer's work when its worker is slow, crashes or will not start.
import { expect, test } from "../../../testing/player";

test("a worker that is only slow still gives its move", async ({ player, device }) => {
  device.workers.behaviour = "silent";
  await player.open({ opponent: "easy", you: "black" });
  await player.wait(120_000);
  expect(player.status).toBe("The computer is thinking…");
  const [first, second] = device.workers.started;
  expect(first.terminated).toBe(false);
  second.terminate(); // Only the first can answer now.
  await device.workers.release();
  expect(player.all("[data-stone=white]")).toHaveLength(1);
});

test("a worker that is stuck is overtaken by another, and ended", async ({ player, device }) => {
  const { workers } = device;
  workers.behaviour = "silent";
  await player.open({ opponent: "easy", you: "black" });
  await player.until(() => expect(workers.calls).toEqual(["computer.move"]));
  workers.behaviour = "answer";
  await player.wait(11_999);
  expect(workers.started).toHaveLength(1);
  await player.wait(1);
  expect(player.all("[data-stone=white]")).toHaveLength(1);
  expect(workers.started.map(({ terminated }) => terminated)).toEqual([true, false]);
});

test("a review waits for its tables however long they take", async ({ player, device }) => {
  await player.openFinished({ start: "WW./W../..B./.../BB. w 0 0 0", moves: "b4-b3 d3-e1xa5" });
  const tablesArrive = device.site.hold(/\.mtp$/);
  await player.press("Review");
  const { length } = device.workers.started;
  await player.wait(120_000);
  expect(device.site.requests).toContain("tables/six-fly-50.mtp");
  expect(device.workers.started).toHaveLength(length);
  await tablesArrive();
  await player.until(() => expect(player.status).toContain("played b4-b3. Blunder."));
});

test("a crashed worker is replaced once, and then the page itself moves", async ({
  player,
  device,
}) => {
  device.workers.behaviour = "crash";
  await player.open({ opponent: "hard" });
  await player.tap("d6");
  await player.computerMoves();
  expect(device.workers.calls.filter((name) => name === "computer.move")).toHaveLength(2);
  expect(player.all("[data-stone=black]")).toHaveLength(1);
});

test("without a worker Master says that its move is weaker", async ({ player, device }) => {
  device.workers.blocked = true;
  await player.open({ opponent: "master", you: "black" });
  await player.computerMoves();
  expect(player.status).toContain("could think only briefly");
});
