/**
 * A monkey is a player with no plan and no patience. Each board that it sees is checked against the
 * saved moves, as the native build replays them, and no game may leave the library.
 *
 * src/app/monkey.test.ts lets it loose without a browser, and e2e/monkey.spec.ts gives it a finger
 * or a mouse. $MONKEY_SEED picks another run.
 */
import { deepStrictEqual, ok } from "node:assert";
import { execFileSync } from "node:child_process";
import { morrisCommand } from "../e2e/programs";
import { positions } from "./fixtures";

const six = ".../.../..../.../... w 6 6 0";

export const games = [
  { opponent: "person" },
  { opponent: "person", flying: false, start: six },
  { opponent: "easy", start: positions.flying },
  { opponent: "medium", flying: false, you: "black", start: positions.sliding },
  { opponent: "hard" },
  { opponent: "3", you: "black", start: six },
  { opponent: "master", start: "WW./.W./..B/.....W/.../B../BBB w 0 0 38" },
  { opponent: "perfect", you: "black", start: six },
];

/** What the page shows and stores, read at one instant. */
export interface Observation {
  /** Null on any screen but a game's. */
  shown: { white: string; black: string; hands: number[]; turn?: string; taking: boolean } | null;
  save: string;
  waiting: boolean;
}

/** Runs in the page, so it can use nothing from outside itself. A browser's save is in local storage. */
export function observe(save = localStorage.getItem("morris.game")): Observation {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const stones = (color) =>
    all(`[data-stone=${color}]`)
      .map(({ dataset }) => dataset.point)
      .sort()
      .join(" ");
  return {
    shown: document.querySelector(".game [data-point]") && {
      white: stones("white"),
      black: stones("black"),
      hands: ["white", "black"].map((color) => all(`[data-hand=${color}] .in-hand`).length),
      turn: document.querySelector("[data-chip][aria-current=true]")?.dataset.chip,
      taking: all(".takeable").length > 0,
    },
    save,
    waiting: all(".game.wait").length > 0,
  };
}

/** What a monkey may do now, each with its weight. */
export type Actions = Record<string, [weight: number, act: () => unknown]>;

export class Monkey {
  readonly #boards: Observation[] = [];
  /** The id of every game that it has seen in the library. */
  readonly #inLibrary = new Set<string>();
  #state: number;

  /** Monkeys of different numbers make different choices. */
  constructor(number: number) {
    this.#state = 7919 * Number(process.env.MONKEY_SEED ?? 1) + 104_729 * number;
  }

  /** The Park-Miller generator. */
  random() {
    this.#state = (this.#state * 48271) % 0x7fffffff;
    return this.#state / 0x7fffffff;
  }

  pick<Item>(items: Item[]): Item {
    return items[Math.floor(items.length * this.random())];
  }

  async doOneOf(actions: Actions) {
    await this.pick(Object.values(actions).flatMap(([weight, act]) => Array(weight).fill(act)))();
  }

  see(observation: Observation) {
    if (observation.shown) this.#boards.push(observation);
  }

  /** Fails if a game has left the library. Returns the games that were played, but are not yet in it. */
  seeLibrary(library: { id: string }[]) {
    const ids = library.map(({ id }) => id);
    const lost = [...this.#inLibrary].filter((id) => !ids.includes(id));
    deepStrictEqual(lost, [], `games have left the library: ${lost}`);
    for (const id of ids) this.#inLibrary.add(id);
    const played = new Set(this.#boards.flatMap(({ save }) => idIfPlayed(save) ?? []));
    return [...played].filter((id) => !ids.includes(id));
  }

  /** Fails unless every board that it has seen agrees with the save of that moment. */
  checkBoards() {
    const positionOf = replay(this.#boards.map(recordOf));
    for (const seen of this.#boards) {
      const wanted = sceneOf(positionOf.get(recordOf(seen)), pendingMove(seen));
      // No chip is lit once the game is over.
      const shown = { ...seen.shown, turn: seen.shown.turn ?? wanted.turn };
      deepStrictEqual({ ...shown, save: seen.save }, { ...wanted, save: seen.save });
    }
    const different = new Set(this.#boards.map(({ shown }) => shown.white + shown.black));
    ok(different.size > 1, "the board never changed");
  }
}

const field = (save, name) => new RegExp(`^${name} ?(.*)$`, "m").exec(save)[1];

/** The id of a save's game, if the library must have it. It need not have a mere copy, made by Undo. */
function idIfPlayed(save) {
  const [id, moves] = [field(save, "game"), field(save, "moves")];
  const original = save.split("\nshelved")[1];
  const isCopy =
    id.includes(".practice-") && original && field(original, "moves").startsWith(moves);
  return id && moves.includes(" ") && !isCopy ? id : null;
}

/** Between the computer's mill and its capture, the save is a move ahead of the board. */
const isSaveAhead = ({ waiting, shown }: Observation) => waiting && shown.taking;

function recordOf(seen: Observation) {
  const { save } = seen;
  const moves = isSaveAhead(seen) ? field(save, "moves").replace(/\S+$/, "") : field(save, "moves");
  // Until the first action, the save is still the one of version 1 that the test wrote.
  const flying = /^(flying false|rules \w+-nofly)/m.test(save.split("shelved")[0]) ? "no" : "yes";
  return `[Flying "${flying}"]\n[Position "${field(save, "start")}"]\n\n${moves} *\n\n`;
}

/** The move that waits for its capture, if any. */
function pendingMove(seen: Observation) {
  return isSaveAhead(seen)
    ? /(\S+)x\w+$/.exec(field(seen.save, "moves"))[1]
    : field(seen.save, "pending");
}

/** The position that each record ends in, as the native build has it. */
function replay(records: string[]) {
  const distinct = [...new Set(records)];
  const options = { input: distinct.join(""), maxBuffer: 1 << 28 };
  const lines = String(execFileSync(morrisCommand(), ["replay", "--json", "-"], options)).split(
    "\n",
  );
  return new Map(distinct.map((record, i) => [record, JSON.parse(lines[i]).position]));
}

const pointNames = {
  24: "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1",
  16: "a5 c5 e5 b4 c4 d4 a3 b3 d3 e3 b2 c2 d2 a1 c1 e1",
};

function sceneOf(position, pending) {
  const [ranks, mover, ...counts] = position.split(" ");
  const cells = [...ranks.replaceAll("/", "")];
  const names = pointNames[cells.length].split(" ");
  const hands = counts.slice(0, 2).map(Number);
  if (pending) {
    const [to, from] = pending.split("-").reverse();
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
  return { white: stones("W"), black: stones("B"), hands, turn, taking: pending !== "" };
}
