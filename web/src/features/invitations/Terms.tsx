import type { Color, RulesChoice, View } from "../../go/protocol";
import { leisureDays } from "../../live/protocol";
import { t } from "../../messages";
import { controlName } from "../../messages/clocks";
import { houseRules } from "../../session/terms";

/** Such as "Nine men's, with flying". */
export function gameAndFlying({ variant, flying }: RulesChoice): string {
  return t(flying ? "join.flying" : "join.walking", { game: t(`variant.${variant}`) });
}

interface Props {
  view: View;
  /** Before a game begins, a player is told their side too. */
  side?: Color | undefined;
  /** In a tournament. */
  round?: number;
}

/** The rules in force in a live game. */
export function Terms({ view: { terms, clock }, side, round }: Props) {
  return (
    <div class="terms">
      <ul>
        {round ? <li>{t("event.round", { round })}</li> : null}
        <li>{gameAndFlying(terms)}</li>
        {houseRules(terms) && <li>{houseRules(terms)}</li>}
        {side && <li>{t(`join.${side}`)}</li>}
        <li>{controlName(clock?.control ?? "", "about")}</li>
      </ul>
      {!clock && !round && <p>{t("claim.rule", { days: leisureDays })}</p>}
    </div>
  );
}

/** As much of the terms as one line above a phone's board can hold. */
export function TermsLine({ view: { terms, clock }, round }: Props) {
  const more = houseRules(terms) ? t("terms.title") : clock && controlName(clock.control, "short");
  const parts = [round && t("event.round", { round }), gameAndFlying(terms), more];
  return <p class="terms-line">{parts.filter(Boolean).join(" · ")}</p>;
}
