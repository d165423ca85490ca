import { useLayoutEffect } from "preact/hooks";
import { Form } from "../../features/invitations/Form";
import {
  maxRoundRobin,
  maxRounds,
  poolClock,
  type System,
  systemValues,
} from "../../live/protocol";
import { t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import { Segments } from "../../ui/Segments";
import { Switch } from "../../ui/Switch";
import { byName } from "./Members";
import { presentMembers, type RoomProps, runningTournament } from "./props";
import { RoomPage } from "./RoomPage";
import { useTermsFields } from "./terms";

export function NewTournament(props: RoomProps) {
  const { app, visit, membership, room } = props;
  const [chosen, setSystem] = useVisitState<System>("system", "swiss");
  const [rounds, setRounds] = useVisitState("rounds", 0);
  const [manual, setManual] = useVisitState("manual", false);
  const [without, setWithout] = useVisitState<number[]>("without", []);
  // A round waits for its slowest game, so a tournament has a clock unless that is switched off.
  const terms = useTermsFields(app, { rules: room.rules, clock: room.clock || poolClock });
  const members = byName(presentMembers(room));
  const players = members.filter(({ id }) => !without.includes(id));
  const systems = players.length > maxRoundRobin ? (["swiss"] as const) : systemValues;
  const system = systems.find((it) => it === chosen) ?? "swiss";

  const hasBegun = runningTournament(room) !== undefined;
  useLayoutEffect(() => {
    // One who plays is about to be taken to their board, which cannot wait for a step back.
    const plays = players.some(({ id }) => id === membership.member);
    if (hasBegun) app.router[plays ? "replace" : "back"]({ screen: "room", id: room.id });
  }, [hasBegun]);
  const start = async () => {
    const tournament = (room.tournament?.number ?? 0) + 1;
    const choices = { tournament, system, rounds, manual, without };
    void visit.act("start", { ...choices, ...(await terms.read()) });
  };
  const toggle = (id: number, on: boolean) =>
    setWithout(on ? without.filter((it) => it !== id) : [...without, id]);

  return (
    <RoomPage {...props} layout="narrow" title={t("event.new")}>
      <Form kind="inviting" onSubmit={start}>
        <Segments
          name={t("event.system")}
          values={systems}
          chosen={system}
          label={(it) => t(`event.${it}`)}
          onChoose={setSystem}
        />
        <p>
          <small>{t(`event.${system}.about`)}</small>
        </p>
        {system === "swiss" && (
          <label class="labelled">
            <span>{t("event.rounds")}</span>
            <select
              class="field"
              value={rounds}
              onChange={({ currentTarget }) => setRounds(Number(currentTarget.value))}
            >
              {Array.from({ length: maxRounds + 1 }, (_, n) => (
                <option key={n} value={n}>
                  {n || t("event.rounds.usual")}
                </option>
              ))}
            </select>
          </label>
        )}
        {terms.fields}
        <Switch on={!manual} onChange={(on) => setManual(!on)}>
          {t("event.automatic")}
        </Switch>
        <details class="players">
          <summary>
            {t("event.players", { players: players.length, members: members.length })}
          </summary>
          {members.map(({ id, name, here }) => (
            <Switch key={id} on={!without.includes(id)} onChange={(on) => toggle(id, on)}>
              {name} {!here && <small>{t("room.member.away")}</small>}
            </Switch>
          ))}
        </details>
        <button type="submit" class="button primary last">
          {t("event.start")}
        </button>
      </Form>
    </RoomPage>
  );
}
