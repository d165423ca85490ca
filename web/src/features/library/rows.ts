/** What a row in a list of games says. */
import { type GameRecord, type TurningPoint, variantValues } from "../../go/protocol";
import { t } from "../../messages";
import type { LibraryGame } from "../../storage/library-game";

/** Where a game turned or else its length, its variant unless that is the usual one, and whatever else is known. */
export function detailsOf(
  { moves, variant, turned }: Pick<GameRecord, "moves" | "variant"> & { turned?: TurningPoint },
  ...more: string[]
) {
  const board = variant === variantValues[0] ? "" : t(`variant.${variant}`);
  const course = turned
    ? t(`games.turned.${turned.certainty}`, { number: turned.number })
    : moves > 0
      ? t("games.moves", { count: moves })
      : "";
  return [...more, course, board].filter(Boolean);
}

export const scores = { white: "1–0", black: "0–1", draw: "½", unfinished: "…" };

/** How a game ended for the player, if it has ended and one side was theirs. */
export function resultOf({ outcome, you }: LibraryGame): "won" | "drawn" | "lost" | undefined {
  if (!you || outcome === "unfinished") return undefined;
  return outcome === "draw" ? "drawn" : outcome === you ? "won" : "lost";
}
