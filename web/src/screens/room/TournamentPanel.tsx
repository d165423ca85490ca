import type { Tournament } from "../../live/protocol";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { useCountdown } from "../../ui/countdown";
import { Switch } from "../../ui/Switch";
import { Confirm } from "./Confirm";
import { entryIn, hasEnded, nameOf, type RoomProps, runningGameOf, showPart } from "./props";
import { Podium, Standings } from "./Standings";

type Props = RoomProps & { event: Tournament };

export function stageOf(event: Tournament): string {
  const { round, rounds } = event;
  return hasEnded(event) ? t("event.final") : t("event.roundOf", { round, rounds });
}

/** What a tournament is waiting for, or why it has ended early. */
export function Outlook({ app, visit, room, event }: Props) {
  const { phase, manual, round } = event;
  const left = visit.nextRoundIn;
  useCountdown(app.clock, left, 1000);
  if (phase === "finished") return null;
  if (phase === "exhausted") return <>{t("event.exhausted")}</>;
  if (phase === "between") {
    const next = { round: round + 1, seconds: Math.ceil(left / 1000) };
    return <>{t(manual ? "event.awaitsWord" : "event.nextIn", next)}</>;
  }
  const games = room.games.filter((game) => game.round > 0);
  const done = games.filter(({ result }) => result).length;
  return <>{t("event.finishedGames", { done, of: games.length })}</>;
}

/** The room's latest tournament: how it stands, and what the player can do about it. */
export function TournamentPanel(props: Props) {
  const { visit, membership, room, event } = props;
  const { number: tournament, phase, manual, round, bye } = event;
  const [ended, { member, organiser }] = [hasEnded(event), membership];
  return (
    <>
      <h2>{stageOf(event)}</h2>
      <p class="aside">
        <Outlook {...props} />{" "}
        {phase === "inRound" &&
          bye > 0 &&
          bye !== member &&
          t("event.bye", { name: nameOf(room, bye) })}
      </p>
      {!ended && member > 0 && <OwnEntry {...props} />}
      {organiser && phase === "between" && (
        <Button primary onClick={() => visit.act("nextRound", { tournament, round: round + 1 })}>
          {t("event.begin", { round: round + 1 })}
        </Button>
      )}
      {ended && <Podium room={room} event={event} />}
      <Standings
        room={room}
        event={event}
        own={member}
        onChoose={(id) => showPart(props, "member", id)}
      />
      <Button icon="print" onClick={() => showPart(props, "results", tournament)}>
        {t("event.results")}
      </Button>
      {!ended && organiser && (
        <>
          <Switch on={!manual} onChange={(on) => visit.act("pace", { tournament, manual: !on })}>
            {t("event.automatic")}
          </Switch>
          <Confirm
            label={t("event.finish")}
            question={t("event.finish.question")}
            onConfirm={() => visit.act("finish", { tournament })}
          />
        </>
      )}
      {!ended && entryIn(event, member) === "playing" && (
        <button type="button" class="link" onClick={() => visit.act("pause")}>
          {t("event.pause")}
        </button>
      )}
    </>
  );
}

/** Why the player has no game in this round, if they have none. */
function OwnEntry({ visit, membership: { member }, room, event }: Props) {
  const entry = entryIn(event, member);
  const hasGame = room.games.some((it) => it.round > 0 && [it.white, it.black].includes(member));
  const isSettled = hasGame || event.phase === "between" || runningGameOf(room, member);
  if (entry === "playing" && isSettled) return null;
  const unpaired = event.bye === member ? "bye" : "later";
  return (
    <div class="card summons">
      <p>{t(`event.you.${entry === "playing" ? unpaired : entry}`)}</p>
      {entry === "paused" && (
        <Button primary onClick={() => visit.act("resume")}>
          {t("event.resume")}
        </Button>
      )}
    </div>
  );
}
