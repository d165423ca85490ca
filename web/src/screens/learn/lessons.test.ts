import { rowOf } from "../../../testing/coaching";
import { expect, test } from "../../../testing/player";

test("a lesson is played on the board, and is ticked off", async ({ player, device }) => {
  device.store("progress", '{"version":1,"lessons":["mills"],"solved":[],"helped":[]}');
  await player.goto("#lessons");
  expect(player.all("ol li")).toHaveLength(9);
  expect(rowOf(player, "Three in a row")).toContain("Done");
  expect(rowOf(player, "Double threats")).not.toContain("Done");
  await player.chooseRow("Double threats");

  await player.tap("a1");
  expect(player.status).toContain("Not that one");
  expect(player.stones).toEqual(["a1 d6 f4", "c4 d2"]);
  await player.wait(700);
  expect(player.stones).toEqual(["d6 f4", "c4 d2"]);
  await player.press("Hint");
  expect(player.points(".hinted")).toBe("f6");
  await player.tap("f6");
  await player.press("Next");
  expect(player.stones).toEqual(["d6 f4 f6", "b6 c4 d2"]);
  await player.play("f2xd2");
  await player.press("Next", "Hint");
  expect(player.all(".hinted")).toHaveLength(1);
  await player.tap(player.points(".hinted"));
  expect(player.status).toContain("Lesson done!");
  expect(JSON.parse(device.stored("progress")).lessons).toEqual(["mills", "twoThreats"]);
  await player.press("Next lesson");
  expect(player.heading).toBe("The running mill");
});
