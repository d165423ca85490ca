import { useState } from "preact/hooks";
import { uniqueName } from "../../browser/names";
import { Form, NameField } from "../../features/invitations/Form";
import { problemText, StatusLine } from "../../features/invitations/problem";
import { loading } from "../../go/game";
import { maxRoomName, type Reason } from "../../live/protocol";
import { t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import { feedOf } from "../../session/feed";
import { Page } from "../../ui/Page";
import { useUnmountSignal } from "../../ui/unmount-signal";
import type { ScreenProps } from "../screen";
import { useTermsFields } from "./terms";

export function NewRoom({ app }: ScreenProps<"room">) {
  const { seats, connection } = feedOf(app);
  const signal = useUnmountSignal();
  const [name, setName] = useVisitState("name", t("room.usualName"));
  // A second press, even after a reload, gives the same room.
  const [nonce] = useVisitState("nonce", uniqueName());
  const terms = useTermsFields(app, { rules: "", clock: "" });
  const [state, setState] = useState<Reason | "connecting">("");

  const create = async () => {
    setState("connecting");
    const request = { name, nonce, secret: seats.ensureSecret(), ...(await terms.read()) };
    const { foundRoom, reason = "" } = await connection.ask(
      { type: "createRoom", ...request },
      signal,
    );
    setState(reason);
    if (foundRoom) app.router.replace({ screen: "room", id: foundRoom });
  };
  const loadFailure = loading.value === "failed" ? t("loading.failed") : "";
  return (
    <Page layout="narrow" title={t("room.new")}>
      <Form kind="inviting" onSubmit={create}>
        <p>{t("room.about")}</p>
        <NameField name={name} onChange={setName} label={t("room.name")} longest={maxRoomName} />
        {terms.fields}
        <button type="submit" class="button primary">
          {t("room.create")}
        </button>
        <StatusLine
          problem={problemText(connection.state) || loadFailure || problemText(state)}
          text={state === "connecting" && t("live.connecting")}
        />
      </Form>
    </Page>
  );
}
