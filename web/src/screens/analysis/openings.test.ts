import { labelOf } from "../../../testing/coaching";
import { expect, test } from "../../../testing/player";

test("the explorer merges symmetric moves, ranks traps, and ends after nine moves", async ({
  player,
  device,
}) => {
  const rows = ".options-list button";
  const mend = device.site.route(/opening\.mtp/, () => new Response("damaged"));
  await player.goto("#openings");
  expect(player.status).toContain("could not be loaded");
  mend();
  await player.press("Try again");
  expect(player.all(rows)).toHaveLength(4);
  await player.click(player.get("button", /A crossing\. 3 more moves are the same\./));
  await player.play("f4 b4 d2");
  await player.reload();
  expect(player.text(rows)).toContain("d7 Draw 15 of 19 replies lose");
  expect(labelOf(player, "a4")).toContain("Draw, 15 of 19 replies lose");
  expect(labelOf(player, "b6")).toContain("3 of 19");
  await player.play("d7 d5 a7 g7");
  expect(player.text(rows)).toMatch(/Win|Draw|Loss/);
  await player.tap("e3");
  expect(player.status).toContain("The openings end here.");
  device.workers.behaviour = "silent";
  await player.press("Analyse");
  expect(player.heading).toBe("Analysis board");
  expect(player.stones).toEqual(["a7 b4 d6 d7 e3", "d2 d5 f4 g7"]);
});
