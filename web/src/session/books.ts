/**
 * The books of first moves, with which a device's first game begins while Go is on its way. Go writes
 * them when the site is built, and tools/internal/book describes their fields.
 */
import { inflated } from "../browser/inflated";
import { once } from "../go/file-cache";
import type { Move, Point, Refusal, View } from "../go/protocol";
import type { Choices } from "../storage/settings";
import { houseRules, usualGames, usualOpponents } from "./terms";

export interface Book {
  views: View[];
  changes: Change[];
  first: Continuations;
  symmetries: Symmetry[];
  notOffered: Refusal;
}

export type Symmetry = Record<Point, Point>;

/** By the point that is played: the number of a change, and what may follow it. */
export interface Continuations {
  [point: Point]: [change: number, next?: Continuations];
}

export interface Change {
  move: Move;
  view: number;
  white: Point[];
  black: Point[];
  targets: Point[];
  takeable: Point[];
  last: Move;
  mills: Point[][];
  written: string[];
  halfway?: Change;
}

const read = once(async (name): Promise<Book> => {
  const url = new URL(`start-${name}-${BOOKS_HASH}.json.gz`, import.meta.url);
  return new Response(await inflated(url)).json();
});

/**
 * Each game on the start screen has a book. Those under More games and Options have none, and a book
 * that cannot be fetched counts as none.
 */
export async function fetchBook(choices: Choices): Promise<Book | undefined> {
  const { variant, flying, opponent, side, clock, serious } = choices;
  const usual = usualGames.includes(variant) && usualOpponents.includes(opponent);
  if (!usual || side !== "alternate" || clock || serious || houseRules(choices)) return undefined;
  return read(`${variant}-${flying}-${opponent}`).catch(() => undefined);
}
