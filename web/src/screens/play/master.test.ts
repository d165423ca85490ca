// When Master's data is fetched, and what Master does without it.
import { expect, test } from "../../../testing/player";

test("Master's data is fetched once, and only when it is needed", async ({ player, device }) => {
  const fetched = () => device.site.requests.filter((name) => name.startsWith("tables/"));
  await player.open({ opponent: "medium" });
  await player.tap("d6");
  await player.computerMoves();
  expect(fetched()).toEqual([]);
  await player.press("Hint", "Undo", "Hint");
  expect(player.all(".hint-ring")).toHaveLength(1);
  expect(fetched()).toEqual(["tables/master.bin"]);
  expect(console.warn).not.toHaveBeenCalled();
});

test("Master plays before its data arrives, and says so", async ({ player, device }) => {
  device.site.hold(/master\.bin/);
  await player.open({ opponent: "master", you: "black" });
  await player.wait(1499);
  expect(player.stones).toEqual(["", ""]);
  await player.wait(1);
  expect(player.all("[data-stone=white]")).toHaveLength(1);
  expect(player.status).toContain("data has not arrived");
});
