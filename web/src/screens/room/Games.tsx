import type { Member } from "../../live/protocol";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Row } from "../../ui/Page";
import { Paged } from "../../ui/Paged";
import { downloadRecords } from "./files";
import { PastGames, useHistory } from "./history";
import { byName } from "./Members";
import { type RoomProps, showPart } from "./props";
import { RoomPage } from "./RoomPage";
import { pointsInWords, tallies } from "./Standings";

const pointsOf = ({ won, drawn }: Member) => won + drawn / 2;

/** All that a room has played: a table of every result, its tournaments, and the games. */
export function Games(props: RoomProps) {
  const { visit, membership, room } = props;
  const past = useHistory(props, {});
  const players = byName(room.members.filter((it) => tallies.some((tally) => it[tally] > 0)));
  const latest = room.tournament?.number ?? 0;
  return (
    <RoomPage {...props} title={t("room.games")}>
      {players.length > 0 && (
        <>
          <table class="card standings">
            <thead>
              <tr>
                <th class="name">{t("event.name")}</th>
                {tallies.map((tally) => (
                  <th key={tally}>{t(`event.${tally}.short`)}</th>
                ))}
                <th>{t("event.points")}</th>
              </tr>
            </thead>
            <tbody>
              {players
                .sort((a, b) => pointsOf(b) - pointsOf(a))
                .map((it) => (
                  <tr key={it.id} class={it.id === membership.member ? "own" : ""}>
                    <th scope="row" class="name">
                      <button type="button" onClick={() => showPart(props, "member", it.id)}>
                        {it.name}
                      </button>
                    </th>
                    {tallies.map((tally) => (
                      <td key={tally}>{it[tally]}</td>
                    ))}
                    <td class="points">{pointsInWords(pointsOf(it))}</td>
                  </tr>
                ))}
            </tbody>
          </table>
          <Button icon="download" onClick={() => downloadRecords(visit)}>
            {t("room.records")}
          </Button>
        </>
      )}
      {latest > 0 && (
        <Paged
          first={3}
          items={Array.from({ length: latest }, (_, i) => latest - i)}
          row={(number) => (
            <li key={number}>
              <Row
                badge={{ content: <Icon name="cup" /> }}
                title={t("event.numbered", { number })}
                onClick={() => showPart(props, "results", number)}
              />
            </li>
          )}
        />
      )}
      <PastGames {...props} {...past} />
    </RoomPage>
  );
}
