// The reasons that a hint gives for its move.
import { race, removeTables } from "../../testing/coaching";
import { expect, test } from "../../testing/player";

test("a hint gives its reason and marks the points", async ({ player, device }) => {
  removeTables(device);
  await player.open({ start: "W../.W./.../...B../W../.../BB. w 0 0 0" });
  await player.press("Hint");
  expect(player.status).toContain("to g1. That blocks a mill");
  await player.open({ start: race });
  await player.press("Hint");
  expect(player.status).toContain("That closes a mill and leaves the other side two stones.");
  expect(player.points(".marked")).toBe("a7 d7 g7");
});

test("a hint names the plan behind a quiet move", async ({ player, device }) => {
  removeTables(device);
  await player.open({ start: ".../B../.../....W./.WB/.../... w 7 7 0", opponent: "easy" });
  await player.press("Hint");
  expect(player.status).toContain("The plan: You get two threats at once");
});
