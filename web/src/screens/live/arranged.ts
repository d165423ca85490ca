/** What a game of a room or of the pool leads back to. */
import { useLayoutEffect } from "preact/hooks";
import type { App } from "../../features/app";
import { feedOf } from "../../session/feed";
import type { LiveGame } from "../../session/live-game";
import type { LiveProps } from "./props";

/** The server tells only a player which room a game is of. A watcher has come from it. */
export function roomOf({ app, game }: LiveProps): string | undefined {
  return game.room || feedOf(app).visit?.id;
}

export function backToRoom(props: LiveProps): void {
  const id = roomOf(props);
  if (id) props.app.router.back({ screen: "room", id });
}

export function seekAgain(app: App): void {
  feedOf(app).pool.seek();
  app.router.switchTab("people");
}

/** Has a player count as being in their game's room, and follows one who is put back in the pool. */
export function useArrangement(app: App, { game }: LiveGame): void {
  const room = game?.room;
  useLayoutEffect(() => void (room && feedOf(app).enter(room)), [room]);
  const isPutBack = game && feedOf(app).pool.after === game.id;
  useLayoutEffect(() => void (isPutBack && app.router.switchTab("people")), [isPutBack]);
}
