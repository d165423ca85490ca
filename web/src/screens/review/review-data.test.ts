// Without the large tables, a review fetches the opening's extract.
import { fireEvent } from "@testing-library/dom";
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

const files = /extracts/;
const fetched = ({ site }) => site.requests.filter((it) => files.test(it)).sort();

test("only a review that is opened fetches it, and it makes the opening exact", async ({
  player,
  device,
}) => {
  await resign(player);
  await player.wait(5000);
  expect(device.library()[0].review).toMatch(/^1/);
  expect(fetched(device)).toEqual([]);

  await player.press("Review");
  expect(fetched(device)).toEqual(["tables/extracts/opening.mtp"]);
  expect(await sourceOfLastMove(player)).toBe("Exact");
});

test("a review does without an extract that is late", async ({ player, device }) => {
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
  "is damaged": () => new Response("MORRISTB"),
})) {
  test(`a review does without an extract that ${fault}`, async ({ player, device }) => {
    device.site.route(files, answer);
    await resign(player);
    await player.press("Review");
    expect(player.find("progressbar")).toBeNull();
    expect(await sourceOfLastMove(player)).toBe("Estimated");
  });
}
