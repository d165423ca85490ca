/** The rules and the clock of a room's games: in words, and as the fields of a form. */
import type { App } from "../../features/app";
import { InvitedRules } from "../../features/choices/Choices";
import { ClockField, chosenRules, useTournamentClock } from "../../features/invitations/choices";
import { gameAndFlying } from "../../features/invitations/Terms";
import { arrived } from "../../go/game";
import type { RulesChoice } from "../../go/protocol";
import { t } from "../../messages";
import { controlName } from "../../messages/clocks";
import { useVisitState } from "../../route/hooks";
import { viewOf } from "../../session/live-entry";
import { houseRules } from "../../session/terms";
import { termsOf } from "../../storage/settings";

interface Terms {
  rules: string;
  clock: string;
}

/** It is undefined until Go has arrived, and for a later server's rules. */
function choiceOf(rules: string): RulesChoice | undefined {
  const offers = { white: "", black: "" } as const;
  const state = { rules, moves: "", step: "", conceded: "*", offers, clock: null };
  const seen = arrived.value && viewOf({ state, you: "" });
  return seen ? termsOf(seen.view.terms) : undefined;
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
  useTournamentClock(settings, (control) => unfolded && setClock(control));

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
      <ClockField control={clock} onChoose={setClock} />
    </>
  );
  const read = async (): Promise<Terms> => ({
    rules: unfolded ? await chosenRules(settings) : given.rules,
    clock,
  });
  return { fields, read };
}
