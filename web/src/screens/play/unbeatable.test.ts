// How Unbeatable gets its data, and what it does without. A whole game offline is tested in e2e.
import { readFileSync } from "node:fs";
import { vi } from "vitest";
import { giveCaches } from "../../../testing/caches";
import { inRepository } from "../../../testing/fixtures";
import { test as base, expect, type Player, positions } from "../../../testing/player";

const folder = "tables/unbeatable/";

/** Cuts the strategy into the files that a site has. internal/engine/strategy gives the format. */
function splitStrategy(name: string) {
  const folder = `tables/${name}/`;
  const file = readFileSync(inRepository(`internal/engine/trained/${name}.bin`));
  const rulesAt = "morris strategy\n".length + 1;
  const countAt = rulesAt + 1 + file[rulesAt];
  const entries = Array.from({ length: file[countAt] }, (_, i) => countAt + 1 + 9 * i);
  let end = entries.at(-1) + 9 + 4;
  const files = new Map([[`${folder}index.bin`, file.subarray(0, end)]]);
  for (const at of entries) {
    const [size, checksum] = [file.readUInt32LE(at + 1), file.readUInt32LE(at + 5)];
    const name = `${String(file[at]).padStart(2, "0")}-${checksum.toString(16).padStart(8, "0")}`;
    files.set(`${folder}${name}.bin`, file.subarray(end, end + size));
    end += size;
  }
  return files;
}

const files = splitStrategy("unbeatable");
const [, ...parts] = files.keys();
const [firstPart, laterParts] = [RegExp(parts[0]), RegExp(parts.slice(1).join("|"))];
const send = (address: string) => new Response(files.get(address));

/** Puts the strategy on the site, and gives the browser's cache of it, by address. */
const test = base.extend<{ cache: Map<string, Response> }>({
  cache: [
    ({ device }, use) => {
      device.site.route(RegExp(folder), send);
      return use(giveCaches());
    },
    { auto: true },
  ],
});

const asWhite = { opponent: "unbeatable", you: "black" };
const whiteStones = (player: Player) => player.all("[data-stone=white]").length;

test("its first move waits only for the first part, and says so", async ({ player, device }) => {
  let release: () => void;
  device.site.route(
    firstPart,
    (address) =>
      new Promise((resolve) => {
        release = () => resolve(send(address));
      }),
  );
  device.site.hold(laterParts);
  await player.open(asWhite);
  await player.wait(60_000);
  expect(player.status).toBe("Unbeatable is waiting for its data…");
  expect(whiteStones(player)).toBe(0);
  release();
  await player.wait(0);
  expect(whiteStones(player)).toBe(1);
  expect(player.status).not.toContain("data");
});

test("with a part missing or damaged it does not move, until that is mended", async ({
  player,
  device,
  cache,
}) => {
  const faults = [
    () => new Response(null, { status: 404 }),
    (address: string) => new Response(Buffer.from(files.get(address)).fill(0, 900, 909)),
  ];
  device.site.hold(laterParts);
  device.site.route(firstPart, faults[0]);
  await player.open(asWhite);
  for (const fault of faults) {
    const answer = vi.fn(fault);
    device.site.route(firstPart, answer);
    await player.wait(3000);
    expect(answer).toHaveBeenCalledOnce();
    expect(player.status).toContain("cannot load its data");
    expect([whiteStones(player), cache.size]).toEqual([0, 0]);
  }
  device.site.route(firstPart, send);
  await player.wait(3000);
  expect(whiteStones(player)).toBe(1);
});

test("a cached part that is damaged is fetched again, and another release's is dropped", async ({
  player,
  cache,
}) => {
  for (const name of [parts[0], `${folder}old.bin`]) cache.set(name, new Response("?"));
  await player.open(asWhite);
  await player.computerMoves();
  expect(whiteStones(player)).toBe(1);
  expect([...cache.keys()].sort()).toEqual(parts);
});

test("without flying it plays by a strategy of its own, and fetches no other", async ({
  player,
  device,
  cache,
}) => {
  const own = splitStrategy("unbeatable-nofly");
  device.site.route(/unbeatable-nofly/, (address) => new Response(own.get(address)));
  await player.open({ ...asWhite, flying: false });
  await player.computerMoves();
  expect(whiteStones(player)).toBe(1);
  expect(player.text("[data-chip=white]")).toContain("Unbeatable");
  expect([...cache.keys()].sort()).toEqual([...own.keys()].slice(1));
});

test("it plays where no worker will run", async ({ player, device }) => {
  device.site.hold(laterParts);
  device.workers.blocked = true;
  await player.open(asWhite);
  await player.computerMoves();
  expect(whiteStones(player)).toBe(1);
  expect(player.text("[data-chip=white]")).toContain("Unbeatable");
});

test("it takes over no game, and Master is named where it would have to", async ({
  player,
  device,
}) => {
  device.site.cutOffMastersData();
  device.store("settings", JSON.stringify({ version: 1, opponent: "unbeatable" }));
  await player.open({ ...asWhite, start: positions.sliding });
  await player.computerMoves();
  expect(player.status).toContain("so Master plays");
  expect(player.text("[data-chip=white]")).toContain("Master");
  await player.wait(100);
  expect(device.library()).toMatchObject([{ practice: true }]);
  device.workers.behaviour = "silent"; // The analysis board's verdicts do not matter here.
  await player.menu("Analysis board");
  expect(player.get("combobox", "Opponent").value).toBe("master");
  expect(player.find("option", "Unbeatable")).toBeNull();
});
