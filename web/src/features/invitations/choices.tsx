/** The clock and the rules, as a form for a live game asks for them. */
import { useLayoutEffect } from "preact/hooks";
import { go, goReady, loadGo, loading } from "../../go/game";
import { t } from "../../messages";
import { controlName } from "../../messages/clocks";
import { useVisitState } from "../../route/hooks";
import { isTournament, tournament } from "../../session/terms";
import { type Settings, termsOf } from "../../storage/settings";
import { ClockChoice } from "../choices/Choices";

export function ClockField(props: { control: string; onChoose: (control: string) => void }) {
  return (
    <div class="labelled">
      <span>
        {t("clock.name")}{" "}
        <small>{props.control ? controlName(props.control, "about") : t("clock.leisure")}</small>
      </span>
      <ClockChoice {...props} />
    </div>
  );
}

/** The switch for tournament rules is on another screen, and brings its clock along. */
export function useTournamentClock(settings: Settings, choose: (control: string) => void): void {
  const strict = isTournament(settings.chosen);
  const [wasStrict, setWasStrict] = useVisitState("strict", strict);
  useLayoutEffect(() => {
    if (strict && !wasStrict) choose(tournament.clock);
    setWasStrict(strict);
  }, [strict]);
}

/** The name of the rule set that the player has chosen. It waits for Go, and tries a failed download again. */
export async function chosenRules(settings: Settings): Promise<string> {
  if (loading.value === "failed") void loadGo();
  await goReady;
  return go("rules.choose", termsOf(settings.chosen));
}
