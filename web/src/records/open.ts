/** The ways into the record screen. None of them touches the game in progress. */
import { effect, signal } from "@preact/signals";
import { view } from "../game/table";
import { go, goReady } from "../go/core";
import { GoError } from "../go/instance";
import type { Cause, Color, Opponent, Sheet, View } from "../protocol";
import { atHome, screen } from "../screen";
import { entryOf, type PastGame, sheetOf } from "./past";

export interface Shown {
  origin: "table" | "past" | "file" | "link";
  sheet: Sheet;
  /** The sheet as it came, once the player has added a move to it. */
  received?: Sheet;
  /** Whether to begin with the ways to share it. */
  sharing?: boolean;
  you?: Color | null;
  opponent?: Opponent;
}

/** What the record screen shows. It is null while a link waits for Go. */
export const shown = signal<Shown | { origin: Shown["origin"]; refused: Cause } | null>(null);

const linkPrefix = "#game=";

export function show(origin: Shown["origin"], read: () => Omit<Shown, "origin">): void {
  try {
    shown.value = { origin, ...read() };
  } catch (error) {
    if (!(error instanceof GoError)) throw error;
    shown.value = { origin, refused: error.cause };
  }
  screen.value = "record";
}

export function showTable(table: View, sharing = false): void {
  const game = entryOf(table);
  show("table", () => ({ sheet: sheetOf(game), you: game.you, opponent: game.opponent, sharing }));
}

export async function showPast(game: PastGame): Promise<void> {
  await goReady;
  show("past", () => ({ sheet: sheetOf(game), you: game.you, opponent: game.opponent }));
}

export function closeRecord(): void {
  const home = view.value ? "game" : "start";
  const from = { table: home, link: home, past: "games", file: "open" } as const;
  screen.value = from[shown.value?.origin ?? "link"];
}

/** The page's address with a game in it. */
export function addressOf(link: string): string {
  return location.origin + location.pathname + link;
}

/** Shows the game in the address, now and whenever it changes, and drops it on the way home. */
export function followLinks(): void {
  const linked = () => location.hash.startsWith(linkPrefix);
  const follow = async () => {
    if (!linked()) return;
    shown.value = null;
    screen.value = "record";
    await goReady;
    if (!linked()) return;
    show("link", () => ({ sheet: go("record.ofLink", { link: location.hash, tags: [] }) }));
  };
  void follow();
  addEventListener("hashchange", follow);
  effect(() => {
    if (atHome() && linked()) history.replaceState(null, "", location.pathname + location.search);
  });
}
