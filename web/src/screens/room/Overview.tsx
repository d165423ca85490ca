import { LinkCard, spacedCode, typedSite } from "../../features/invitations/LinkCard";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { Confirm } from "./Confirm";
import { GameList } from "./GameList";
import { HomeworkCard } from "./HomeworkCard";
import { Members } from "./Members";
import {
  nameOf,
  presentMembers,
  type RoomProps,
  runningGameOf,
  runningTournament,
  shownTournament,
  showPart,
} from "./props";
import { RoomPage } from "./RoomPage";
import { TournamentPanel } from "./TournamentPanel";

/** A room's own screen: what waits for the player, what is being played, who is there, and the way in. */
export function Overview(props: RoomProps) {
  const { app, visit, membership, room } = props;
  const { organiser, member } = membership;
  const leave = async () => {
    if (await visit.act("leave")) organiser || app.router.switchTab("people");
  };
  // Until the first game, an organiser is busy letting people in.
  const isGathering = organiser && room.played === 0;
  const event = shownTournament(room);
  const hasTwoParts = organiser || event || membership.homework?.length;
  return (
    <RoomPage {...props} layout={hasTwoParts ? "room" : undefined} title={membership.name}>
      <Waiting {...props} />
      <div class="room-columns">
        <section>
          {organiser && <Tools {...props} />}
          {event && <TournamentPanel {...props} event={event} />}
          {member > 0 && <HomeworkCard {...props} />}
          {isGathering && <WayIn {...props} />}
        </section>
        <section>
          <Boards {...props} />
          <h2>{t("room.members", { members: presentMembers(room).length })}</h2>
          <Members {...props} />
          {!member && (
            <Button icon="friend" onClick={() => showPart(props, "join")}>
              {t("room.playToo")}
            </Button>
          )}
          {room.played > 0 && (
            <Button icon="games" onClick={() => showPart(props, "games")}>
              {t("room.games")}
            </Button>
          )}
          {!isGathering && <WayIn {...props} />}
          {member > 0 && (
            <Confirm
              label={t("room.leave")}
              question={t("room.leave.question")}
              onConfirm={leave}
            />
          )}
        </section>
      </div>
    </RoomPage>
  );
}

/** The player's own game and challenges, which stay in view. */
function Waiting({ app, visit, membership: { member: own, challenges }, room }: RoomProps) {
  const game = runningGameOf(room, own);
  return (
    <div class="room-waiting">
      {game && visit.boardOf(game.id) && (
        <div class="card summons">
          <p>{t("call.game", { name: nameOf(room, game.white + game.black - own) })}</p>
          <Button primary onClick={() => app.router.go({ screen: "live", id: game.id })}>
            {t("call.go")}
          </Button>
        </div>
      )}
      {challenges?.map(({ member, name, own }) => (
        <div key={member} class="card summons">
          <p role="alert">{t(own ? "room.challenging" : "room.challenged", { name })}</p>
          <div class="actions">
            {!own && (
              <Button primary onClick={() => visit.act("challenge", { member })}>
                {t("offer.accept")}
              </Button>
            )}
            <Button onClick={() => visit.act("decline", { member })}>
              {t(own ? "room.cancel" : "offer.decline")}
            </Button>
          </div>
        </div>
      ))}
    </div>
  );
}

/** This alone is drawn again at each move in the room. */
function Boards(props: RoomProps) {
  const { visit, room } = props;
  const games = room.games.filter(({ id }) => visit.boardOf(id));
  if (games.length === 0) return null;
  return (
    <>
      <h2>{t("room.boards")}</h2>
      <GameList {...props} games={games} boardOf={(id) => visit.boardOf(id)} />
    </>
  );
}

function Tools(props: RoomProps) {
  const { membership, room } = props;
  return (
    <>
      {!runningTournament(room) && (
        <Button primary icon="cup" onClick={() => showPart(props, "tournament")}>
          {t("event.new")}
        </Button>
      )}
      <div class="room-tools">
        <Button icon="wall" onClick={() => showPart(props, "wall")}>
          {t("wall.title")}
        </Button>
        <Button
          icon="puzzle"
          onClick={() => showPart(props, membership.homework?.length ? "homework" : "assign")}
        >
          {t("homework.title")}
        </Button>
        <Button icon="options" onClick={() => showPart(props, "settings")}>
          {t("room.settings")}
        </Button>
      </div>
    </>
  );
}

function WayIn({ room }: RoomProps) {
  return (
    <>
      <h2>{t("room.wayIn")}</h2>
      <div class="card short-code">
        <strong data-code={room.code}>{spacedCode(room.code)}</strong>
        <small>
          {room.closed
            ? t("room.closed")
            : t("room.code.about", { site: typedSite(), button: t("tab.people") })}
        </small>
      </div>
      <LinkCard route={{ screen: "room", id: room.id }} invites />
    </>
  );
}
