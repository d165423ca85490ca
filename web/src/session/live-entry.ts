/** A live game's entry in the library. The server decides all of it, except its review and whether it is deleted. */
import { colors, other } from "../board/scene";
import { go } from "../go/game";
import { GoError, orRefusal } from "../go/instance";
import type { LiveView, TimedMove } from "../go/protocol";
import type { Game } from "../live/protocol";
import type { LibraryGame } from "../storage/library-game";
import { isWithStranger } from "./aliases";

/** Go's view of a game after the `tried` moves, or null if a later server has rules that Go does not know. */
export function viewOf(
  { state, you }: Pick<Game, "state" | "you">,
  tried: TimedMove[] = [],
): LiveView | null {
  const view = orRefusal(() => go("live.view", { state, you: you || null, tried }));
  return view instanceof GoError ? null : view;
}

/** The new entry for a game that the server has sent, or undefined if the old one can stay. It needs Go. */
export function entryOf(game: Game, old: LibraryGame | undefined): LibraryGame | undefined {
  const { id, state, stage, next } = game;
  const you = game.you || old?.you;
  if (!you || (old ? old.kind !== "live" : stage === "cancelled")) return undefined;
  const listing = viewOf({ ...game, you })?.game;
  if (!listing) return undefined;

  const names = { white: game.white.name, black: game.black.name };
  const [youAsk, friendAsks] = [you, other(you)].map(
    (color) => game.you && !next && state.offers[color] === "rematch",
  );
  const standings = {
    invited: "invited",
    cancelled: "gone",
    playing: undefined,
    over: youAsk ? "rematch" : undefined,
  } as const;
  const status = {
    standing: standings[stage],
    rematchOffered: friendAsks || undefined,
    seatless: (!game.you && (stage === "invited" || stage === "playing")) || undefined,
  };
  const same =
    old?.link === listing.link &&
    old.you === you &&
    colors.every((it) => old.names?.[it] === names[it]);
  const fields = ["standing", "rematchOffered", "seatless"] as const;
  if (same && fields.every((field) => old[field] === status[field])) return undefined;

  // A withdrawn invitation goes to the deleted games, but only once, so that it can be brought back.
  // So does a game that a stranger never began.
  const begun = game.white.seated && game.black.seated && !isWithStranger(game);
  const withdrawn = stage === "cancelled" && !begun;
  const deleted = old?.deleted ?? (withdrawn && old?.standing !== "gone" ? Date.now() : undefined);
  const changed = same && old.standing !== "invited" ? old.changed : Date.now();
  const abandoned = game.abandoned || undefined;
  const review = same ? old.review : undefined;
  return { ...listing, ...status, id, kind: "live", names, abandoned, changed, deleted, review };
}

/** A game's entry once the server no longer has it. Its moves stay. */
export function lostEntry(old: LibraryGame | undefined): LibraryGame | undefined {
  const standing = old?.outcome === "unfinished" ? "gone" : undefined;
  if (old?.kind !== "live" || (old.standing === standing && !old.rematchOffered)) return undefined;
  return { ...old, standing, rematchOffered: undefined, seatless: undefined };
}

/** A game's entry on a device that is not known to have a seat in it, as after an import. */
export function seatlessEntry(game: LibraryGame): LibraryGame {
  const { kind, outcome, standing } = game;
  const open = kind === "live" && outcome === "unfinished" && standing !== "gone";
  return open ? { ...game, seatless: true } : game;
}
