import { useState } from "preact/hooks";
import { Form, NameField } from "../../features/invitations/Form";
import { QrCode, spacedCode, typedSite } from "../../features/invitations/LinkCard";
import type { Member } from "../../live/protocol";
import { t } from "../../messages";
import { linkTo } from "../../route/links";
import { addressOf } from "../../route/route";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Page";
import { Switch } from "../../ui/Switch";
import { Confirm } from "./Confirm";
import { PastGames, useHistory } from "./history";
import { byName, mayChallenge, presenceOf } from "./Members";
import {
  entryIn,
  formAct,
  isFree,
  presentMembers,
  type RoomProps,
  runningTournament,
} from "./props";
import { RoomPage } from "./RoomPage";
import { tallies } from "./Standings";

type Props = RoomProps & { member: Member };

/** One member and their games, with what an organiser can do for them. */
export function MemberPage(props: RoomProps) {
  const { app, route, visit, membership, room } = props;
  const past = useHistory(props, { member: route.number });
  const member = room.members.find(({ id }) => id === route.number);
  if (!member) return <Notice title={membership.name} text={t("address.unknown")} />;
  const results = tallies.map((tally) => `${t(`games.${tally}`)}: ${member[tally]}`);
  const challenge = () => {
    void visit.act("challenge", { member: member.id });
    app.router.back({ screen: "room", id: room.id });
  };
  return (
    <RoomPage {...props} layout="narrow" title={member.name}>
      <p>{[...presenceOf(props, member), ...results].join(" · ")}</p>
      {mayChallenge(props, member) && (
        <Button primary onClick={challenge}>
          {t("room.challenge")}
        </Button>
      )}
      {membership.organiser && <Care {...props} member={member} />}
      <PastGames {...props} {...past} />
    </RoomPage>
  );
}

function Care(props: Props) {
  const { visit, room, member } = props;
  const { id, name, gone } = member;
  const [typed, setTyped] = useState(name);
  const event = runningTournament(room);
  const enter = (on: boolean) =>
    visit.act(on ? "admit" : "withdraw", { tournament: event?.number, member: id });
  return (
    <>
      <Form kind="inviting" onSubmit={() => visit.act("rename", { member: id, name: typed })}>
        <NameField name={typed} onChange={setTyped} label={t("event.name")} />
        {typed.trim() !== name && (
          <button type="submit" class="button">
            {t("room.rename")}
          </button>
        )}
        {event && !gone && (
          <Switch on={entryIn(event, id) === "playing"} onChange={enter}>
            {t("event.plays")} <small>{t("event.plays.about")}</small>
          </Switch>
        )}
      </Form>
      {!gone && isFree(room, id) && <Pairing {...props} />}
      <PlaceCode {...props} />
      {!gone && (
        <Confirm
          label={t("room.remove")}
          question={t("room.remove.question", { name })}
          onConfirm={() => visit.act("remove", { member: id })}
        />
      )}
    </>
  );
}

function Pairing(props: Props) {
  const { app, room, member } = props;
  const act = formAct(props);
  const others = byName(presentMembers(room)).filter(
    ({ id }) => id !== member.id && isFree(room, id),
  );
  const [other, setOther] = useState(0);
  const pair = async () => {
    const done = await act("pair", { member: member.id, other });
    if (done) app.router.replace({ screen: "room", id: room.id });
  };
  if (others.length === 0) return null;
  return (
    <Form kind="inviting" onSubmit={pair}>
      <label class="labelled">
        <span>{t("room.pairWith")}</span>
        <select
          class="field"
          value={other}
          onChange={({ currentTarget }) => setOther(Number(currentTarget.value))}
        >
          <option value={0}>…</option>
          {others.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {other > 0 && (
        <button type="submit" class="button primary">
          {t("room.pair")}
        </button>
      )}
    </Form>
  );
}

/** A code with which a member gets their place on another device, as after a flat battery. */
function PlaceCode({ visit, member: { id, name } }: Props) {
  const [code, setCode] = useState<string>();
  const ask = async () => setCode((await visit.act("reseat", { member: id }))?.code);
  if (!code) {
    return (
      <Button icon="device" onClick={ask}>
        {t("room.reseat")}
      </Button>
    );
  }
  return (
    <div class="card short-code" role="alert">
      <QrCode text={linkTo(addressOf({ screen: "room", id: visit.id, pass: code }))} />
      <strong data-code={code}>{spacedCode(code)}</strong>
      <small>{t("room.reseat.about", { name, site: typedSite(), button: t("tab.people") })}</small>
    </div>
  );
}
