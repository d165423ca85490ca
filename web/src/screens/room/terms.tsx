/** The rules and the clock of a room's games: in words, and as the fields of a form. */
import { useLayoutEffect } from "preact/hooks";
import type { App } from "../../features/app";
import { ClockChoice, InvitedRules } from "../../features/choices/Choices";
import { gameAndFlying } from "../../features/invitations/Terms";
import { arrived, go, goReady, loadGo, loading } from "../../go/game";
import { GoError, orRefusal } from "../../go/instance";
import type { RulesChoice } from "../../go/protocol";
import { t } from "../../messages";
import { controlName } from "../../messages/clocks";
import { useVisitState } from "../../route/hooks";
import { houseRules, isTournament, tournament } from "../../session/terms";
import { termsOf } from "../../storage/settings";

interface Terms {
  rules: string;
  clock: string;
}

/** It is undefined until Go has arrived, and for a later server's rules. */
function choiceOf(rules: string): RulesChoice | undefined {
  const offers = { white: "", black: "" } as const;
  const state = { rules, moves: "", step: "", conceded: "*", offers, clock: null };
  const seen = arrived.value && orRefusal(() => go("live.view", { state, you: null, tried: [] }));
  return !seen || seen instanceof GoError ? undefined : termsOf(seen.view.terms);
}

export function termsInWords({ rules, clock }: Terms): string {
  const choice = choiceOf(rules);
  const parts = [choice && gameAndFlying(choice), controlName(clock), choice && houseRules(choice)];
  return parts.filter(Boolean).join(" · ");
}

/** A form's fields for them. Rules that are `given` stay folded away, and as they are, until the player asks. */
export function useTermsFields(app: App, given: Terms) {
  const { settings } = app;
  const [unfolded, setUnfolded] = useVisitState("unfolded", !given.rules);
  const [clock, setClock] = useVisitState("clock", given.clock);
  // The switch for tournament rules is on another screen, and brings its clock along.
  const strict = isTournament(settings.chosen);
  const [wasStrict, setWasStrict] = useVisitState("strict", strict);
  useLayoutEffect(() => {
    if (unfolded && strict && !wasStrict) setClock(tournament.clock);
    setWasStrict(strict);
  }, [strict]);

  const choice = unfolded ? undefined : choiceOf(given.rules);
  const unfold = () => {
    if (choice) settings.choose(choice);
    setUnfolded(true);
  };
  const fields = (
    <>
      {unfolded ? (
        <InvitedRules app={app} />
      ) : (
        <div class="labelled">
          <span>
            {choice && gameAndFlying(choice)} <small>{choice && houseRules(choice)}</small>
          </span>
          <button type="button" class="button" onClick={unfold}>
            {t("room.changeRules")}
          </button>
        </div>
      )}
      <div class="labelled">
        <span>
          {t("clock.name")}{" "}
          <small>{clock ? controlName(clock, "about") : t("clock.leisure")}</small>
        </span>
        <ClockChoice control={clock} onChoose={setClock} />
      </div>
    </>
  );
  const read = async (): Promise<Terms> => {
    if (!unfolded) return { rules: given.rules, clock };
    if (loading.value === "failed") void loadGo();
    await goReady;
    return { rules: go("rules.choose", termsOf(settings.chosen)), clock };
  };
  return { fields, read };
}
