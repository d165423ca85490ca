import { type Opponent, opponentValues } from "../go/protocol";
import { t } from ".";

/** Whether an opponent is one of the two that can stand above Master. */
export function isTop(opponent: Opponent): boolean {
  return opponent === "perfect" || opponent === "unbeatable";
}

/** The ten steps, from the bottom. */
export const ladder = opponentValues.filter(
  (opponent) => !isTop(opponent) && opponent !== "person",
);

const named = [
  "easy",
  "medium",
  "hard",
  "master",
  "unbeatable",
  "perfect",
  "person",
] as const satisfies Opponent[];

export function opponentName(opponent: Opponent): string {
  const name = named.find((name) => name === opponent);
  return name ? t(`opponent.${name}`) : t("opponent.step", { step: opponent });
}

export function opponentBlurb(opponent: Opponent): string {
  const name = named.find((name) => name === opponent);
  return name ? t(`about.${name}`) : t("about.step", { step: opponent, steps: ladder.length });
}
