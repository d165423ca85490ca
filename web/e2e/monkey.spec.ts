// Monkeys at every kind of game. Each board that one sees is checked against the saved moves, as
// the native build replays them, and no game may leave the library.
// $MONKEY_ACTIONS and $MONKEY_SEED change the run.
import { execFileSync } from "node:child_process";
import { Monkey, type Sighting } from "./monkey";
import { expect, phone, positions, test } from "./player";

const actions = Number(process.env.MONKEY_ACTIONS ?? 400);
const seed = Number(process.env.MONKEY_SEED ?? 1);
const six = ".../.../..../.../... w 6 6 0";

const games = [
  { opponent: "person" },
  { opponent: "person", flying: false, start: six },
  { opponent: "easy", start: positions.flying },
  { opponent: "medium", flying: false, you: "black", start: positions.sliding },
  { opponent: "hard" },
  { opponent: "3", you: "black", start: six },
  { opponent: "master", start: "WW./.W./..B/.....W/.../B../BBB w 0 0 38" },
  { opponent: "perfect", you: "black", start: six },
];

test.describe.configure({ mode: "parallel", timeout: 90_000 + 100 * actions });

for (const [i, seat] of games.entries()) {
  const touch = i % 2 === 0;
  test.describe(() => {
    test.use(touch ? phone : { viewport: { width: 700, height: 500 } });

    test(`monkey ${i + 1}: ${seat.opponent}, by ${touch ? "touch" : "mouse"}`, async ({
      player,
      page,
      morris,
    }) => {
      await page.addInitScript(tame);
      await player.open(seat);
      const monkey = new Monkey(player, 7919 * seed + 104_729 * (i + 1));
      for (let n = 0; n < actions / games.length; n++) await monkey.act();
      await monkey.settle();

      // Every game in which the monkey has moved must have reached the library.
      const played = new Set(monkey.sightings.flatMap(({ save }) => playedId(save) ?? []));
      const missing = async () => {
        await monkey.checkLibrary();
        return [...played].filter((id) => !monkey.kept.has(id));
      };
      await expect.poll(missing).toEqual([]);

      const positionOf = replay(morris, monkey.sightings.map(recordOf));
      for (const seen of monkey.sightings) {
        const [record, step] = [recordOf(seen), stepOf(seen)];
        const wanted = sceneOf(positionOf.get(record), step);
        // No chip is lit once the game is over.
        const shown = { ...seen.shown, turn: seen.shown.turn ?? wanted.turn };
        if (JSON.stringify(shown) !== JSON.stringify(wanted))
          expect(shown, seen.save).toEqual(wanted);
      }
      const boards = new Set(monkey.sightings.map(({ shown }) => shown.white + shown.black)).size;
      expect(boards, "different boards seen").toBeGreaterThan(1);
      console.log(
        `    ${boards} boards, ${monkey.kept.size} games; ${JSON.stringify(monkey.done)}`,
      );
    });
  });
}

/** Runs in the page: shortens the computer's pauses, so that games get on, and keeps the monkey on this page. */
function tame() {
  const wait = setTimeout;
  window.setTimeout = (action, millis) => wait(action, millis < 1200 ? millis / 4 : millis);
  addEventListener("click", (event) => event.target.closest("a") && event.preventDefault(), true);
}

const field = (save, name) => new RegExp(`^${name} ?(.*)$`, "m").exec(save)[1];

const playedId = (save) =>
  field(save, "moves").includes(" ") ? field(save, "game") || null : null;

/** Between the computer's mill and its capture, the save is a move ahead of the board. */
const ahead = ({ waiting, shown }: Sighting) => waiting && shown.taking;

function recordOf(seen: Sighting) {
  const { save } = seen;
  const moves = ahead(seen) ? field(save, "moves").replace(/\S+$/, "") : field(save, "moves");
  // Until the first action, the save is still the one of version 1 that the test wrote.
  const flying = /^(flying false|rules \w+-nofly)/m.test(save.split("shelved")[0]) ? "no" : "yes";
  return `[Flying "${flying}"]\n[Position "${field(save, "start")}"]\n\n${moves} *\n\n`;
}

/** The step that waits for its capture, if any. */
function stepOf(seen: Sighting) {
  return ahead(seen)
    ? /(\S+)x\w+$/.exec(field(seen.save, "moves"))[1]
    : field(seen.save, "pending");
}

function replay(morris, records) {
  const distinct = [...new Set(records)];
  const options = { input: distinct.join(""), maxBuffer: 1 << 28 };
  const lines = String(execFileSync(morris, ["replay", "--json", "-"], options)).split("\n");
  return new Map(distinct.map((record, i) => [record, JSON.parse(lines[i]).position]));
}

const pointNames = {
  24: "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1",
  16: "a5 c5 e5 b4 c4 d4 a3 b3 d3 e3 b2 c2 d2 a1 c1 e1",
};

function sceneOf(position, step) {
  const [ranks, mover, ...counts] = position.split(" ");
  const cells = [...ranks.replaceAll("/", "")];
  const names = pointNames[cells.length].split(" ");
  const hands = counts.slice(0, 2).map(Number);
  if (step) {
    const [to, from] = step.split("-").reverse();
    cells[names.indexOf(to)] = mover.toUpperCase();
    if (from) cells[names.indexOf(from)] = ".";
    else hands["wb".indexOf(mover)]--;
  }
  const stones = (letter) =>
    names
      .filter((_, i) => cells[i] === letter)
      .sort()
      .join(" ");
  const turn = mover === "w" ? "white" : "black";
  return { white: stones("W"), black: stones("B"), hands, turn, taking: step !== "" };
}
