/** How a game's rules differ from the usual ones, in words. */
import type { Opponent, RulesChoice, Variant } from "../go/protocol";
import { t } from "../messages";
import { drawLimits, type Settings } from "../storage/settings";

/** The games and opponents that the start screen itself offers. */
export const usualGames: readonly Variant[] = ["nine", "six"];
export const usualOpponents: readonly Opponent[] = ["easy", "medium", "hard", "person"];

export const noHouseRules = { takeFromMills: false, repetition: false, drawLimit: drawLimits[0] };

/** The house rules and the clock that "Tournament rules" stands for. */
export const tournament = {
  ...noHouseRules,
  flying: true,
  repetition: true,
  drawLimit: 40,
  clock: "600+0",
} as const;

export function isTournament(choices: RulesChoice & { clock: string }): boolean {
  return Object.entries(tournament).every(
    ([name, value]) => choices[name as keyof typeof tournament] === value,
  );
}

/** Switches the tournament's rules and clock on, or goes back to the usual ones. */
export function chooseTournament(settings: Settings, on: boolean): void {
  settings.choose(on ? tournament : { ...noHouseRules, clock: "" });
}

/** Lists the house rules in a sentence, or gives "" if there are none. */
export function houseRules({ takeFromMills, repetition, drawLimit }: RulesChoice): string {
  const limit = drawLimit === 0 ? t("terms.noLimit") : t("terms.limit", { limit: drawLimit });
  const list = [
    takeFromMills && t("terms.takeFromMills"),
    repetition && t("terms.repetition"),
    drawLimit !== noHouseRules.drawLimit && limit,
  ].filter(Boolean);
  return list.length > 0 ? t("terms.list", { list: list.join(", ") }) : "";
}

/** Names a game that the board alone does not show, and lists its house rules. */
export function unusualRules(terms: RulesChoice): string {
  const name = usualGames.includes(terms.variant) ? "" : `${gameName(terms.variant)}.`;
  return `${name} ${houseRules(terms)}`.trim();
}

export function gameName(variant: Variant): string {
  return t(`game.${variant}`);
}
