import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { problemText } from "../../features/invitations/problem";
import { t } from "../../messages";
import { feedOf } from "../../session/feed";
import { Notice, Pending } from "../../ui/Page";
import type { ScreenProps } from "../screen";
import { Assign } from "./Assign";
import { JoinRoom, Redeem } from "./Entrance";
import { Games } from "./Games";
import { Marks } from "./Marks";
import { MemberPage } from "./MemberPage";
import { NewRoom } from "./NewRoom";
import { NewTournament } from "./NewTournament";
import { Overview } from "./Overview";
import type { Part, RoomProps } from "./props";
import { Results } from "./Results";
import { RoomSettings } from "./RoomSettings";
import { SetResult } from "./SetResult";
import { Wall } from "./Wall";

type Parts = Partial<Record<Part, ComponentType<RoomProps>>>;

const forAll: Parts = {
  join: JoinRoom,
  member: MemberPage,
  results: Results,
  games: Games,
  wall: Wall,
};

const forOrganisers: Parts = {
  ...forAll,
  tournament: NewTournament,
  result: SetResult,
  homework: Marks,
  assign: Assign,
  settings: RoomSettings,
};

export function Room(props: ScreenProps<"room">) {
  return props.route.id === "new" ? <NewRoom {...props} /> : <Visit {...props} />;
}

/** Enters a room, and shows the part of it that the address names and the player may see. */
function Visit({ app, route }: ScreenProps<"room">) {
  const feed = feedOf(app);
  const { id, show, pass } = route;
  const wallPass = show === "wall" ? pass : undefined;
  useLayoutEffect(() => feed.enter(id, wallPass).show(), [feed, id, wallPass]);

  const visit = feed.visit?.id === id ? feed.visit : null;
  const { membership, room, unavailable } = visit ?? {};
  const title = t("room.title");
  if (unavailable) return <Notice title={title} text={problemText(unavailable)} />;
  if (!visit || !membership || (membership.sees && !room))
    return (
      <Pending title={title} text={problemText(feed.connection.state) || t("live.connecting")} />
    );

  const props = { app, route, visit, membership };
  if (pass && !wallPass) return <Redeem {...props} pass={pass} />;
  const belongs = membership.organiser || membership.member > 0;
  if (!room || !(belongs || wallPass)) return <JoinRoom {...props} />;
  const parts = Object.entries(membership.organiser ? forOrganisers : forAll);
  const Shown = parts.find(([part]) => part === show)?.[1] ?? Overview;
  return <Shown {...props} room={room} />;
}
