import { useLayoutEffect } from "preact/hooks";
import type { App } from "../../features/app";
import type { Membership } from "../../live/protocol";
import { t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import { feedOf } from "../../session/feed";
import { Icon } from "../../ui/Icon";
import { Row } from "../../ui/Page";
import { Paged } from "../../ui/Paged";

const shownAtFirst = 3;

/** The rooms that the player belongs to. */
export function Rooms({ app, signal }: { app: App; signal: AbortSignal }) {
  const { connection, seats } = feedOf(app);
  const [rooms, setRooms] = useVisitState<Membership[]>("rooms", []);
  const { secret } = seats;
  useLayoutEffect(() => {
    if (!secret) return;
    void connection
      .ask({ type: "rooms", secret }, signal)
      .then(({ rooms }) => setRooms(rooms ?? []));
  }, [secret]);
  if (rooms.length === 0) return null;
  return (
    <Paged
      name="roomsListed"
      first={shownAtFirst}
      items={rooms}
      row={({ room, name, organiser }) => (
        <li key={room}>
          <Row
            badge={{ content: <Icon name="people" /> }}
            title={name}
            details={[t(organiser ? "room.role.organiser" : "room.role.member")]}
            onClick={() => app.router.go({ screen: "room", id: room })}
          />
        </li>
      )}
    />
  );
}
