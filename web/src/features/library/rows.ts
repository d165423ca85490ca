/** What a row in a list of games says. */
import { type GameRecord, variantValues } from "../../go/protocol";
import { t } from "../../messages";

/** A game's length, its variant unless that is the usual one, and whatever else is known. */
export function detailsOf(
  { moves, variant }: Pick<GameRecord, "moves" | "variant">,
  ...more: string[]
) {
  const board = variant === variantValues[0] ? "" : t(`variant.${variant}`);
  return [...more, t("games.moves", { count: moves }), board].filter(Boolean);
}

export const scores = { white: "1–0", black: "0–1", draw: "½", unfinished: "…" };
