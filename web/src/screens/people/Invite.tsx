import { useState } from "preact/hooks";
import { uniqueName } from "../../browser/names";
import { InvitedRules } from "../../features/choices/Choices";
import { ClockField, chosenRules, useTournamentClock } from "../../features/invitations/choices";
import { Form, NameField } from "../../features/invitations/Form";
import { problemText, StatusLine } from "../../features/invitations/problem";
import { loading } from "../../go/game";
import { type Reason, type Side, sideValues } from "../../live/protocol";
import { t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import { feedOf } from "../../session/feed";
import { Segments } from "../../ui/Segments";
import type { ScreenProps } from "../screen";
import { playByMessage } from "./ByMessage";

/** The host's choices, and the button that makes a game of them. */
export function Invite(props: ScreenProps<"people" | "friend"> & { signal: AbortSignal }) {
  const { app, route, signal } = props;
  const { router, settings } = app;
  const { seats, connection } = feedOf(app);
  const { clock = "" } = route;
  const setClock = (control: string) => router.amend({ ...route, clock: control || undefined });
  useTournamentClock(settings, setClock);
  const [side, setSide] = useVisitState<Side>("side", "random");
  const [name, setName] = useVisitState("name", seats.name);
  const [state, setState] = useState<Reason | "connecting">("");

  const invite = async () => {
    // A second press still tries a failed download again.
    const choosing = chosenRules(settings);
    if (state === "connecting") return;
    setState("connecting");
    const rules = await choosing;
    if (signal.aborted) return;
    const secret = seats.ensureSecret(name);
    const { found, reason = "" } = await connection.ask(
      { type: "invite", secret, nonce: uniqueName(), name, rules, clock, side },
      signal,
    );
    setState(reason);
    if (found) router.go({ screen: "live", id: found });
  };
  const loadFailure = loading.value === "failed" ? t("loading.failed") : "";
  const problem = problemText(connection.state) || loadFailure || problemText(state);
  return (
    <Form kind="inviting" onSubmit={invite}>
      <p>{t("friend.about")}</p>
      <InvitedRules app={app} />
      <div class="labelled">
        <span aria-hidden="true">{t("start.side")}</span>
        <Segments
          name={t("start.side")}
          values={sideValues}
          chosen={side}
          label={(value) => t(`side.${value}`)}
          onChoose={setSide}
        />
      </div>
      <ClockField control={clock} onChoose={setClock} />
      <NameField name={name} onChange={setName} />
      <button type="submit" class="button primary">
        {t("friend.invite")}
      </button>
      <StatusLine problem={problem} text={state === "connecting" && t("live.connecting")} />
      {connection.state !== "open" && (
        <button type="button" class="link" onClick={() => playByMessage(app)}>
          {t("friend.message")}
        </button>
      )}
    </Form>
  );
}
