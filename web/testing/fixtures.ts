// Positions, saves and words that the tests share, with a browser and without.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const positions = {
  empty: ".../.../.../....../.../.../... w 9 9 0",
  /** g4-g7 closes a mill for White. Black has a mill on the first rank, and b2 and e5 loose. */
  sliding: "WW./.W./..B/.....W/.../B../BBB w 0 0 0",
  /** White has three stones. */
  flying: "WW./.W./.../....../.B./B../BB. w 0 0 0",
  /** g4-g7 and any capture leave Black two stones. */
  winning: "WW./.W./.../.....W/.../B../BB. w 0 0 0",
};

export interface SavedGame {
  opponent?: string;
  flying?: boolean;
  you?: string;
  /** The colour to have in the next game. */
  next?: string;
  start?: string;
  moves?: string;
  pending?: string;
}

/** Writes a save, as the first release did. */
export function save(saved: SavedGame) {
  const { opponent = "person", flying = true, you = "white", start = positions.empty } = saved;
  const game = { opponent, flying, side: "alternate", you, start, moves: saved.moves ?? "" };
  const lines = Object.entries({
    ...game,
    undone: "",
    pending: saved.pending ?? "",
    conceded: "*",
  });
  const body = lines.map((line) => line.join(" ").trim());
  return ["morris-save 1", `next ${saved.next ?? "black"}`, "game", ...body, "end", ""].join("\n");
}

/** The path of a file, from the repository's root. */
export const inRepository = (path: string) => join(import.meta.dirname, "../..", path);

/** What a release stored or shared, byte for byte. These files are never changed. */
export const fixture = (name: string) =>
  readFileSync(inRepository(`web/testing/testdata/${name}`), "utf8");

/** The same, of the first release. */
export const released = (name: string) => fixture(`v1/${name}`);

const catalogues = new Map<string, Record<string, string>>();

export const languages = readdirSync(inRepository("web/src/messages"))
  .filter((name) => name.endsWith(".json"))
  .map((name) => name.replace(".json", ""));

export function catalogue(tag: string) {
  const file = inRepository(`web/src/messages/${tag}.json`);
  if (!catalogues.has(tag)) catalogues.set(tag, JSON.parse(readFileSync(file, "utf8")));
  return catalogues.get(tag);
}

/** An English message in another language. */
export function translate(english: string, tag: string) {
  const id = Object.entries(catalogue("en")).find(
    ([id, text]) => text === english && !id.startsWith("help."),
  )?.[0];
  return catalogue(tag)[id] ?? english;
}
