import type { Member, Membership, Room, RoomGame, Tournament } from "../../live/protocol";
import type { RoomVisit } from "../../session/room-visit";
import type { ScreenProps } from "../screen";

/** What a screen has before it is let in. */
export interface EntranceProps extends ScreenProps<"room"> {
  visit: RoomVisit;
  membership: Membership;
}

export interface RoomProps extends EntranceProps {
  room: Room;
}

export type Part =
  | "join"
  | "member"
  | "tournament"
  | "results"
  | "games"
  | "result"
  | "homework"
  | "assign"
  | "settings"
  | "wall";

/** The visit's `act`, for a form that then moves on. It gives false too if the player has gone elsewhere. */
export function formAct({ app: { router }, visit }: EntranceProps) {
  // The form itself may be gone by then, since the room's news can come before the answer.
  const { state } = router.visit;
  return async (...request: Parameters<RoomVisit["act"]>): Promise<boolean> =>
    (await visit.act(...request)) !== undefined && router.visit.state === state;
}

export function showPart({ app, visit }: EntranceProps, show: Part, number?: number): void {
  app.router.go({ screen: "room", id: visit.id, show, number });
}

export function presentMembers(room: Room): Member[] {
  return room.members.filter(({ gone }) => !gone);
}

export function nameOf(room: Room, member: number): string {
  return room.members.find(({ id }) => id === member)?.name ?? "";
}

export function runningGameOf(room: Room, member: number): RoomGame | undefined {
  return room.games.find(({ result, white, black }) => !result && [white, black].includes(member));
}

export function hasEnded({ phase }: Tournament): boolean {
  return phase === "finished" || phase === "exhausted";
}

export function runningTournament({ tournament }: Room): Tournament | undefined {
  return tournament && !hasEnded(tournament) ? tournament : undefined;
}

/** The tournament that a room shows by itself. A day after its end, it makes way for whatever comes next. */
export function shownTournament({ tournament }: Room): Tournament | undefined {
  const daySeconds = 86_400;
  const isPast = tournament?.ended && Date.now() / 1000 > tournament.ended + daySeconds;
  return tournament && !isPast ? tournament : undefined;
}

/** Whether a member is paired in a tournament's next round, and if not, why. */
export function entryIn({ paused, withdrawn, standings }: Tournament, member: number) {
  if (paused.includes(member)) return "paused";
  const entered = standings.some(({ player }) => player === member);
  return entered && !withdrawn.includes(member) ? "playing" : "out";
}

/** Whether a member could begin a game now. The server decides that; this only leaves out what it would refuse. */
export function isFree(room: Room, member: number): boolean {
  const event = runningTournament(room);
  const mayBeCalled = event && !event.manual && entryIn(event, member) === "playing";
  return !mayBeCalled && !runningGameOf(room, member);
}
