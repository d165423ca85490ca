/** The ways into the review and the analysis board. Both leave the game in progress alone. */
import { signal } from "@preact/signals";
import { go, goReady } from "../go/core";
import type { Color, Opponent, View } from "../protocol";
import { screen } from "../screen";
import type { ScreenName } from "../screens";
import { settings } from "../settings";

export interface Reviewed {
  /** The game, as the part of a link that holds it. */
  link: string;
  /** The player's colour against the computer, if it was such a game. */
  you: Color | null;
  /** Whom to try again against. */
  opponent: Opponent;
}

export const reviewed = signal<(Reviewed & { back: ScreenName }) | null>(null);
export const analysed = signal<{ view: View; back: ScreenName } | null>(null);

export function openReview(game: Reviewed): void {
  reviewed.value = { ...game, back: screen.value };
  screen.value = "review";
}

export function reviewTable({ save, you, settings: { opponent } }: View): void {
  openReview({ link: go("review.link", save), you: opponent === "person" ? null : you, opponent });
}

/** Opens the analysis board on a position, record or link, or without one on the empty board. */
export async function openAnalysis(text = ""): Promise<void> {
  await goReady;
  analyse(go("analysis.read", { text, settings: settings.value }));
}

export function analyse(view: View): void {
  analysed.value = { view, back: screen.value };
  screen.value = "analysis";
}

export function analyseTable({ save, moves }: View): void {
  analyse(go("review.branch", { link: go("review.link", save), moves: moves.length }));
}
