// What the tests of the analysis board, reviews, puzzles and drills have in common.
import type { Device } from "./device";
import { expect, type Player } from "./player";

/** With three stones each the first mill wins: c5-g7 for White, e4-g1 for Black. */
export const race = "WW./.../W../...B../.../.../BB. w 0 0 0";

/** White overlooks c5-g7, and Black flies to g1. */
export const missedWin = { start: race, moves: "c5-c4 e4-g1xa7", opponent: "easy" };

/** Master's data and the extracts hold the small endgames. Without them the verdicts are estimates. */
export function removeTables(device: Device) {
  device.site.route(/master\.bin|extracts/, () => new Response(null, { status: 404 }));
}

/** What a screen reader says of a point. */
export const labelOf = (player: Player, point: string) =>
  player.one(`[data-point=${point}]`).getAttribute("aria-label");

/** The text of the first row of a list that has a title. */
export const rowOf = (player: Player, title: string) =>
  player.texts("li").find((text) => text.includes(title));

/** Plays what Hint says, until the puzzle or drill offers to analyse the finished line. */
export async function followHints(player: Player) {
  const done = () => player.texts(".board-controls button").includes("Analyse");
  while (!done()) {
    await player.press("Hint");
    const ringed = [".hinted[data-stone]", ".hinted:not([data-stone])"];
    await player.tap(...ringed.map((it) => player.points(it)).filter(Boolean));
    expect(player.all(".hint-ring")).toEqual([]);
    await player.until(() =>
      expect(done() || !player.one(".board-controls [aria-disabled=true]")).toBe(true),
    );
  }
}
