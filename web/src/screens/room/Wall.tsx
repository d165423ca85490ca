import { useLayoutEffect, useState } from "preact/hooks";
import type { Clock } from "../../browser/clock";
import { keepAwake } from "../../browser/wake-lock";
import { QrCode, spacedCode, typedSite } from "../../features/invitations/LinkCard";
import { problemText } from "../../features/invitations/problem";
import type { Room, Tournament } from "../../live/protocol";
import { t } from "../../messages";
import { linkTo } from "../../route/links";
import { addressOf } from "../../route/route";
import { feedOf } from "../../session/feed";
import { BackArrow } from "../../ui/Arrow";
import { useUnmountSignal } from "../../ui/unmount-signal";
import { FittedName } from "./FittedName";
import { hasEnded, nameOf, presentMembers, type RoomProps, shownTournament } from "./props";
import { hooksOf, Podium, pointsInWords } from "./Standings";
import { Outlook, stageOf } from "./TournamentPanel";
import { WallBoards } from "./WallBoards";

/** As many as can be read from the back of a room. Any more take turns. */
const most = { boards: 32, standings: 16, names: 60 };
const turnMillis = 10_000;

/** The room on a projector: the way in, every board, and the standings. Nobody need touch it. */
export function Wall(props: RoomProps) {
  const { app, route, membership, room } = props;
  const left = useUnmountSignal();
  useLayoutEffect(() => keepAwake(left), [left]);
  const event = shownTournament(room);
  const games = usePages(app.clock, room.games, most.boards);
  const problem = problemText(feedOf(app).connection.state);
  const isLobby = !event && room.games.length === 0;
  return (
    <main class={isLobby ? "wall lobby" : "wall"}>
      <header>
        {!route.pass && <BackArrow />}
        <h1>{membership.name}</h1>
        <p role="status" class={problem ? "refusal" : ""}>
          {problem || (event && <b>{stageOf(event)}</b>)}
        </p>
        <p>
          {!problem && event && <Outlook {...props} event={event} />} {games.mark}
        </p>
      </header>
      {games.shown.length > 0 && <WallBoards {...props} games={games.shown} />}
      {games.shown.length === 0 && event && <Podium room={room} event={event} />}
      <aside>
        {!room.closed && <WayIn room={room} />}
        {event && (room.games.length === 0 || !hasEnded(event)) ? (
          <Ranking clock={app.clock} room={room} event={event} />
        ) : (
          <Names clock={app.clock} room={room} most={isLobby ? most.names : most.standings} />
        )}
      </aside>
    </main>
  );
}

/** Splits a list into pages of nearly one length, which take turns. */
function usePages<Item>(clock: Clock, items: Item[], most: number) {
  const [turn, setTurn] = useState(0);
  const pages = Math.max(1, Math.ceil(items.length / most));
  useLayoutEffect(
    () => (pages > 1 ? clock.after(turnMillis, () => setTurn(turn + 1)) : undefined),
    [clock, turn, pages],
  );
  const [page, length] = [turn % pages, Math.ceil(items.length / pages)];
  return {
    shown: items.slice(page * length, (page + 1) * length),
    mark: pages > 1 && <small class="turn">{`${page + 1} / ${pages}`}</small>,
  };
}

function WayIn({ room: { id, code } }: { room: Room }) {
  return (
    <div class="way-in">
      <QrCode text={linkTo(addressOf({ screen: "room", id }))} />
      <p>
        {typedSite()} › {t("tab.people")}
      </p>
      <strong data-code={code}>{spacedCode(code)}</strong>
    </div>
  );
}

function Ranking({ clock, room, event }: { clock: Clock; room: Room; event: Tournament }) {
  const { shown, mark } = usePages(clock, event.standings, most.standings);
  return (
    <>
      <ol class="ranking" aria-label={t("event.standings")}>
        {shown.map((row) => (
          <li key={row.player} {...hooksOf(room, row)}>
            <span>{row.place}</span> <FittedName name={nameOf(room, row.player)} letters={13} />{" "}
            <strong>{pointsInWords(row.points)}</strong>
          </li>
        ))}
      </ol>
      {mark}
    </>
  );
}

function Names({ clock, room, most }: { clock: Clock; room: Room; most: number }) {
  const members = presentMembers(room);
  const { shown, mark } = usePages(clock, members, most);
  // The more letters there are, the smaller they are set, so that they cover about the same area.
  const letters = shown.reduce((sum, { name }) => sum + name.length + 3, 1);
  return (
    <div class="names">
      <h2>
        {t("room.members", { members: members.length })} {mark}
      </h2>
      <ul style={{ "--fit": 1 / Math.sqrt(letters) }}>
        {shown.map(({ id, name, here }) => (
          <li key={id} class={here ? "" : "away"}>
            {name}
          </li>
        ))}
      </ul>
    </div>
  );
}
