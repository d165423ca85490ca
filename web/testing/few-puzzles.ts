import { readFileSync } from "node:fs";
import type { Device } from "./device";
import { inRepository } from "./fixtures";

const lines = readFileSync(inRepository("web/public/puzzles.txt"), "utf8").split("\n");

/** Leaves only the first puzzles of nine men's on the site, since the whole file is slow to read. */
export function serveFewPuzzles({ site }: Device, count: number, otherGames = false) {
  const few = lines.filter((line, i) => i <= count || (otherGames && !line.startsWith("fly")));
  site.route(/^puzzles\.txt$/, () => new Response(few.join("\n")));
}
