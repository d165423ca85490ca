import type { Color, RulesChoice, View } from "../../go/protocol";
import { leisureDays } from "../../live/protocol";
import { t } from "../../messages";
import { controlName } from "../../messages/clocks";
import { houseRules } from "../../session/terms";

/** Such as "Nine men's, with flying". */
function gameAndFlying({ variant, flying }: RulesChoice): string {
  return t(flying ? "join.flying" : "join.walking", { game: t(`variant.${variant}`) });
}

/** The rules in force in a live game. Before it begins, a player is told their `side` too. */
export function Terms({ view: { terms, clock }, side }: { view: View; side?: Color | undefined }) {
  return (
    <div class="terms">
      <ul>
        <li>{gameAndFlying(terms)}</li>
        {houseRules(terms) && <li>{houseRules(terms)}</li>}
        {side && <li>{t(`join.${side}`)}</li>}
        <li>{controlName(clock?.control ?? "", "about")}</li>
      </ul>
      {!clock && <p>{t("claim.rule", { days: leisureDays })}</p>}
    </div>
  );
}

/** As much of the terms as one line above a phone's board can hold. */
export function TermsLine({ view: { terms, clock } }: { view: View }) {
  const more = houseRules(terms) ? t("terms.title") : clock && controlName(clock.control, "short");
  return <p class="terms-line">{[gameAndFlying(terms), more].filter(Boolean).join(" · ")}</p>;
}
