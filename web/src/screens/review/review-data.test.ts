// Without the large tables, a review fetches the files that sharpen it.
import { fireEvent } from "@testing-library/dom";
import { giveCaches } from "../../../testing/caches";
import { idle } from "../../../testing/idle";
import { expect, type Player, test } from "../../../testing/player";

/**
 * Resigns after the seventh move, which Master's own book does not reach and the opening's extract
 * does. Black is far behind, so that no search is long.
 */
async function resign(player: Player) {
  await player.open({ moves: "a7 c3 d7 e5 g7xc3 c3 a4", you: "black", opponent: "easy" });
  await player.menu("Resign");
  await player.press("Resign");
}

async function sourceOfLastMove(player: Player) {
  fireEvent.input(player.get("slider"), { target: { value: 7 } });
  await idle();
  return player.text(".source");
}

const files = /master-coach|extracts/;
const fetched = ({ site }) => site.requests.filter((it) => files.test(it)).sort();

test("only a review that is opened fetches them, and they make the opening exact", async ({
  player,
  device,
}) => {
  await resign(player);
  await player.wait(5000);
  expect(device.library()[0].review).toMatch(/^1/);
  expect(fetched(device)).toEqual([]);

  await player.press("Review");
  expect(fetched(device)).toEqual(["tables/extracts/opening.mtp", "tables/master-coach.bin"]);
  expect(await sourceOfLastMove(player)).toBe("Exact");
});

test("a later game is reviewed unasked with the files that were kept", async ({
  player,
  device,
}) => {
  giveCaches();
  await resign(player);
  await player.press("Review");
  await resign(player);
  device.site.requests.length = 0;
  await player.wait(5000);
  expect(device.workers.started.at(-1).calls.slice(0, 5)).toEqual([
    "review.uses",
    "computer.learn",
    "computer.learn",
    "extract.add",
    "review.findings",
  ]);
  expect(fetched(device)).toEqual([]);
});

test("a review does without files that are late", async ({ player, device }) => {
  device.site.hold(files);
  await resign(player);
  await player.press("Review");
  expect(player.find("progressbar")).not.toBeNull();
  await player.wait(1500);
  expect(player.find("progressbar")).toBeNull();
  expect(await sourceOfLastMove(player)).toBe("Estimated");
});

for (const [fault, answer] of Object.entries({
  "cannot be fetched": () => Promise.reject(new TypeError("Failed to fetch")),
  "are damaged": () => new Response("morris master coach\n\u0001"),
})) {
  test(`a review does without files that ${fault}`, async ({ player, device }) => {
    device.site.route(files, answer);
    await resign(player);
    await player.press("Review");
    expect(player.find("progressbar")).toBeNull();
    expect(await sourceOfLastMove(player)).toBe("Estimated");
  });
}
