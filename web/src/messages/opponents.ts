import { type Opponent, opponentValues, type TopOpponents } from "../go/protocol";
import { t } from ".";

/** Whether an opponent is one of the two that can stand above Master. */
export function isTop(opponent: Opponent): boolean {
  return opponent === "perfect" || opponent === "unbeatable";
}

/** If Perfect or Unbeatable is chosen but cannot play, the other does, or else Master. */
export function actualOpponent(chosen: Opponent, top: TopOpponents | undefined): Opponent {
  if (!top || !isTop(chosen) || top.opponents.includes(chosen)) return chosen;
  return top.opponents.at(-1) ?? "master";
}

/** The ten levels, from the bottom. */
export const ladder = opponentValues.filter(
  (opponent) => !isTop(opponent) && opponent !== "person",
);

const isNumber = (opponent: Opponent): opponent is Opponent & `${number}` => Number(opponent) > 0;

export function opponentName(opponent: Opponent): string {
  return isNumber(opponent) ? t("opponent.step", { step: opponent }) : t(`opponent.${opponent}`);
}

/** One line on how an opponent plays. */
export function opponentBlurb(opponent: Opponent, top?: TopOpponents): string {
  return t(opponent === "perfect" && top?.whiteWins ? "blurb.perfect.won" : `blurb.${opponent}`);
}

/** A change of a rating, such as +12 or −7. */
export function signed(change: number): string {
  return `${change < 0 ? "−" : change > 0 ? "+" : "±"}${Math.abs(change)}`;
}
