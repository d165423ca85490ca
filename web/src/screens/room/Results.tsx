import { t } from "../../messages";
import { dateInWords } from "../../messages/dates";
import { Button } from "../../ui/Button";
import { downloadRecords, downloadStandings } from "./files";
import { PastGames, useHistory } from "./history";
import { hasEnded, type RoomProps, showPart } from "./props";
import { RoomPage } from "./RoomPage";
import { Podium, Standings } from "./Standings";
import { stageOf } from "./TournamentPanel";
import { termsInWords } from "./terms";

/** One tournament, to read, print or save. */
export function Results(props: RoomProps) {
  const { route, visit, membership, room } = props;
  const number = route.number ?? room.tournament?.number ?? 1;
  const past = useHistory(props, { tournament: number });
  const event = room.tournament?.number === number ? room.tournament : past.history?.tournament;
  return (
    <RoomPage {...props} layout="tournament" title={t("event.numbered", { number })}>
      {event ? (
        <>
          <section class="printout">
            <h2>
              {membership.name}: {stageOf(event)}
            </h2>
            <p class="aside">
              {dateInWords(1000 * event.began)} · {t(`event.${event.system}`)}
              <br />
              {termsInWords(event)}
            </p>
            {hasEnded(event) && <Podium room={room} event={event} />}
            <Standings
              room={room}
              event={event}
              own={membership.member}
              onChoose={(id) => showPart(props, "member", id)}
            />
          </section>
          <div class="room-tools">
            <Button icon="print" onClick={() => print()}>
              {t("print.now")}
            </Button>
            <Button icon="download" onClick={() => downloadStandings(visit, number)}>
              {t("event.csv")}
            </Button>
            <Button
              icon="download"
              disabled={!past.history?.games.some(({ result }) => result)}
              onClick={() => downloadRecords(visit, number)}
            >
              {t("room.records")}
            </Button>
          </div>
          <PastGames {...props} {...past} />
        </>
      ) : (
        <p>{t(past.history ? "address.unknown" : "live.connecting")}</p>
      )}
    </RoomPage>
  );
}
