// Tests of a room's screens: the scripted server has one room, whose state a test sets.
import type { Membership, Room } from "../src/live/protocol";
import type { Player } from "./player";

const names = ["Ann", "Bo", "Cy"];

export function standing(player: number, changes = {}) {
  const counts = { points: 0, opponents: 0, direct: 0, won: 0, drawn: 0, lost: 0 };
  return { player, place: player, ...counts, ...changes };
}

/** A Swiss of Ann, Bo and Cy, in its first round. */
export function tournament(changes = {}) {
  return {
    ...{ number: 1, system: "swiss", rules: "nine-fly-50", clock: "", began: 1, ended: 0 },
    ...{ manual: false, phase: "inRound", round: 1, rounds: 3, nextIn: 0, bye: 0 },
    ...{ standings: [1, 2, 3].map((id) => standing(id)), paused: [], withdrawn: [], ...changes },
  };
}

/** Tells the page how the room stands. The device is Ann's, unless `membership` says otherwise. */
export async function sendRoom(
  { device: { liveServer } }: Player,
  room: Partial<Room> = {},
  membership: Partial<Membership> = {},
) {
  const members = names.map((name, i) => ({
    id: i + 1,
    name,
    here: true,
    won: 0,
    drawn: 0,
    lost: 0,
  }));
  await liveServer.send({
    type: "membership",
    membership: { room: "r", name: "Club", member: 1, sees: true, ...membership },
  });
  const terms = { rules: "nine-fly-50", clock: "" };
  await liveServer.send({
    type: "room",
    room: { id: "r", seq: 1, code: "12345678", members, games: [], played: 0, ...terms, ...room },
  });
}

export async function openRoom(player: Player, part = "", room = {}, membership = {}) {
  await player.goto(`#room=r${part}`);
  await sendRoom(player, room, membership);
}
