import { useState } from "preact/hooks";
import { secretName } from "../../browser/names";
import { Form, NameField } from "../../features/invitations/Form";
import { LinkCard } from "../../features/invitations/LinkCard";
import { maxRoomName, roomDays } from "../../live/protocol";
import { t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import { Icon } from "../../ui/Icon";
import { Row } from "../../ui/Page";
import { Switch } from "../../ui/Switch";
import { Confirm } from "./Confirm";
import { formAct, type RoomProps } from "./props";
import { RoomPage } from "./RoomPage";
import { useTermsFields } from "./terms";

export function RoomSettings(props: RoomProps) {
  const { app, visit, membership, room } = props;
  const act = formAct(props);
  const [name, setName] = useVisitState("name", membership.name);
  const terms = useTermsFields(app, room);
  const save = async () => {
    if (await act("configure", { name, ...(await terms.read()) })) app.router.back();
  };
  const remove = async () => {
    if (await visit.act("delete")) app.router.switchTab("people");
  };
  return (
    <RoomPage {...props} layout="narrow" title={t("room.settings")}>
      <Form kind="inviting" onSubmit={save}>
        <NameField name={name} onChange={setName} label={t("room.name")} longest={maxRoomName} />
        {terms.fields}
        <button type="submit" class="button primary">
          {t("room.save")}
        </button>
      </Form>
      <div class="inviting">
        <Switch on={!room.closed} onChange={(open) => visit.act(open ? "unlock" : "lock")}>
          {t("room.door")} <small>{t("room.door.about")}</small>
        </Switch>
      </div>
      <Links {...props} />
      <p class="aside">{t("room.kept", { days: roomDays })}</p>
      <Confirm label={t("room.delete")} question={t("room.delete.question")} onConfirm={remove} />
    </RoomPage>
  );
}

const icons = { wall: "wall", share: "people", handOver: "device" } as const;

/** The links that give more than a member has. Only one is on show at a time. */
function Links({ visit, membership }: RoomProps) {
  const [shown, setShown] = useState<{ kind: keyof typeof icons; pass: string }>();
  const show = async (kind: keyof typeof icons) => {
    if (kind === shown?.kind) return;
    const pass = kind === "wall" ? membership.wall : secretName();
    if (kind === "wall" || (await visit.act(kind, { pass }))) setShown({ kind, pass });
  };
  return (
    <ul class="rows room-links">
      {(["wall", "share", "handOver"] as const).map((kind) => (
        <li key={kind}>
          <Row
            badge={{ content: <Icon name={icons[kind]} /> }}
            title={t(`room.links.${kind}`)}
            details={[t(`room.links.${kind}.about`)]}
            onClick={() => show(kind)}
          />
          {shown?.kind === kind && (
            <LinkCard
              route={{
                screen: "room",
                id: visit.id,
                show: kind === "wall" ? kind : undefined,
                pass: shown.pass,
              }}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
