/** Live games in My games. The server has the last word on them. */
import { colors } from "../board/scene";
import { sleep } from "../browser/pauses";
import { go, goReady } from "../go/core";
import { GoError } from "../go/instance";
import type { LiveView, TimedMove } from "../go/protocol";
import { isAbort } from "../go/thread";
import { Connection } from "../live/connection";
import type { Game } from "../live/protocol";
import { mayChange } from "../storage/kept";
import type { Library } from "../storage/library";
import type { Seats } from "../storage/seats";

/** How many of the latest games My games asks about, and the milliseconds until it does again. */
const [mostFollowed, followMillis] = [100, 10_000];

/** What Go makes of a game. A later server may have rules that it does not know. */
export function viewOf({ state, you }: Game, tried: TimedMove[] = []): LiveView | null {
  try {
    return go("live.view", { state, you: you || null, tried });
  } catch (error) {
    if (error instanceof GoError) return null;
    throw error;
  }
}

/** Keeps a game in which this device has a seat. */
export async function keepLive(library: Library, game: Game): Promise<void> {
  const { id, you, state, stage } = game;
  if (!you) return;
  await goReady;
  const listing = viewOf(game)?.game;
  if (!listing) return;
  const names = { white: game.white.name, black: game.black.name };
  const hoping = state.offers[you] === "rematch" && !game.next;
  const standings = {
    invited: "invited",
    cancelled: "gone",
    playing: undefined,
    over: hoping ? "rematch" : undefined,
  } as const;
  const standing = standings[stage];
  await library.update(id, (kept) => {
    const same =
      kept?.link === listing.link && colors.every((it) => kept.names?.[it] === names[it]);
    if (same && kept.standing === standing) return undefined;
    const deleted = stage === "cancelled" ? Date.now() : undefined;
    const changed = same && stage === "over" ? kept.changed : Date.now();
    const abandoned = game.abandoned || undefined;
    return { ...listing, id, kind: "live", names, standing, abandoned, changed, deleted };
  });
}

/** Notes that the server no longer has a game. Its moves stay. */
export function loseLive(library: Library, id: string): void {
  void library.update(id, (kept) => {
    const standing = kept?.outcome === "unfinished" ? "gone" : undefined;
    return kept?.kind === "live" && kept.standing !== standing ? { ...kept, standing } : undefined;
  });
}

/** Keeps the loaded library's live games up to date, until the result is called. */
export function followLiveGames(library: Library, seats: Seats): (() => void) | undefined {
  const followed = () => (library.games ?? []).filter(mayChange).slice(0, mostFollowed);
  if (followed().length === 0) return undefined;
  const [connection, left] = [new Connection(), new AbortController()];
  const peek = async (id: string): Promise<void> => {
    const { game } = await connection.ask({ type: "peek", game: id, secret: seats.secretOf(id) });
    if (game?.next) await peek(game.next);
    if (game) await keepLive(library, game);
    else if (connection.link === "open") loseLive(library, id);
  };
  const follow = async () => {
    for (;;) {
      await Promise.all(followed().map(({ id }) => peek(id)));
      await sleep(followMillis, left.signal);
    }
  };
  follow().catch((error) => isAbort(error) || reportError(error));
  return () => {
    left.abort();
    connection.close();
  };
}
