/** What My games keeps of a live game. The server has the last word on all but its deletion. */
import { colors, other } from "../board/scene";
import { go } from "../go/game";
import { GoError } from "../go/instance";
import type { LiveView, TimedMove } from "../go/protocol";
import type { Game } from "../live/protocol";
import type { LibraryGame } from "../storage/library-game";

/** What Go makes of a game. A later server may have rules that it does not know. */
export function viewOf({ state, you }: Game, tried: TimedMove[] = []): LiveView | null {
  try {
    return go("live.view", { state, you: you || null, tried });
  } catch (error) {
    if (error instanceof GoError) return null;
    throw error;
  }
}

/** A game's entry once the server has told of it, or nothing if that stays as it is. It needs Go. */
export function entryOf(game: Game, kept: LibraryGame | undefined): LibraryGame | undefined {
  const { id, state, stage, next } = game;
  const you = game.you || kept?.you;
  if (!you || (kept ? kept.kind !== "live" : stage === "cancelled")) return undefined;
  const listing = viewOf({ ...game, you })?.game;
  if (!listing) return undefined;

  const names = { white: game.white.name, black: game.black.name };
  const [own, theirs] = [you, other(you)].map(
    (color) => game.you && !next && state.offers[color] === "rematch",
  );
  const standings = {
    invited: "invited",
    cancelled: "gone",
    playing: undefined,
    over: own ? "rematch" : undefined,
  } as const;
  const status = {
    standing: standings[stage],
    rematchOffered: theirs || undefined,
    seatless: (!game.you && (stage === "invited" || stage === "playing")) || undefined,
  };
  const same =
    kept?.link === listing.link &&
    kept.you === you &&
    colors.every((it) => kept.names?.[it] === names[it]);
  const fields = ["standing", "rematchOffered", "seatless"] as const;
  if (same && fields.every((field) => kept[field] === status[field])) return undefined;

  const withdrawn = stage === "cancelled" && !(game.white.seated && game.black.seated);
  const deleted =
    kept?.deleted ?? (withdrawn && kept?.standing !== "gone" ? Date.now() : undefined);
  const changed = same && kept.standing !== "invited" ? kept.changed : Date.now();
  const abandoned = game.abandoned || undefined;
  return { ...listing, ...status, id, kind: "live", names, abandoned, changed, deleted };
}

/** A game's entry once the server no longer has it. Its moves stay. */
export function lostEntry(kept: LibraryGame | undefined): LibraryGame | undefined {
  const standing = kept?.outcome === "unfinished" ? "gone" : undefined;
  if (kept?.kind !== "live" || (kept.standing === standing && !kept.rematchOffered))
    return undefined;
  return { ...kept, standing, rematchOffered: undefined, seatless: undefined };
}

/** A game's entry where this device is not known to have a seat in it. */
export function seatlessEntry(game: LibraryGame): LibraryGame {
  const { kind, outcome, standing } = game;
  const open = kind === "live" && outcome === "unfinished" && standing !== "gone";
  return open ? { ...game, seatless: true } : game;
}
