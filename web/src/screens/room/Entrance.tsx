/** The ways into a room. Opening a link changes nothing, since its preview may open it too. */
import { useLayoutEffect } from "preact/hooks";
import { BoardPreview } from "../../board/BoardPreview";
import { Form, NameField } from "../../features/invitations/Form";
import { codeDigits } from "../../live/protocol";
import { t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import { feedOf } from "../../session/feed";
import { Button } from "../../ui/Button";
import { type EntranceProps, formAct } from "./props";
import { RoomPage } from "./RoomPage";

export function JoinRoom(props: EntranceProps) {
  const { app, route, visit, membership } = props;
  const { seats } = feedOf(app);
  const [name, setName] = useVisitState("name", seats.name);
  const joined = route.show === "join" && membership.member > 0;
  useLayoutEffect(() => void (joined && app.router.back()), [joined]);
  const join = () => {
    seats.ensureSecret(name);
    void visit.act("join", { name });
  };
  return (
    <RoomPage {...props} layout="narrow" title={membership.name}>
      <Form kind="inviting" onSubmit={join}>
        <BoardPreview variant="nine" />
        <p>{t(membership.closed ? "live.refused.closed" : "room.join.about")}</p>
        {!membership.closed && (
          <>
            <NameField name={name} onChange={setName} label={t("live.name")} />
            <button type="submit" class="button primary">
              {t("join.accept")}
            </button>
          </>
        )}
        {!membership.organiser && (
          <p>
            <small>{t("room.join.again")}</small>
          </p>
        )}
      </Form>
    </RoomPage>
  );
}

/** The screen of a short code that gives a member their place, or of a link that makes an organiser. */
export function Redeem(props: EntranceProps & { pass: string }) {
  const { app, visit, membership, pass } = props;
  const act = formAct(props);
  const kind = pass.length === codeDigits ? "place" : "role";
  const redeem = async () => {
    // Going back instead would leave the pass in the history.
    if (await act("redeem", { pass })) app.router.replace({ screen: "room", id: visit.id });
  };
  return (
    <RoomPage {...props} layout="narrow" title={membership.name}>
      <div class="inviting">
        <BoardPreview variant="nine" />
        <p>{t(`room.${kind}.about`)}</p>
        <Button primary onClick={redeem}>
          {t(`room.${kind}.take`)}
        </Button>
      </div>
    </RoomPage>
  );
}
