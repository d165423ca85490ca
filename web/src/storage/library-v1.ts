/** Version 1 of My games: the finished games, as one list in localStorage. */
import type { StorageArea } from "./area";
import { isLibraryGame, type LibraryGame, plain } from "./library-game";
import { type Format, Store } from "./store";

type PastGame = Pick<LibraryGame, "link" | "opponent" | "you" | "variant" | "moves" | "outcome"> & {
  ended: number;
};

const format: Format<{ games: PastGame[] }> = {
  key: "games",
  version: 1,
  maxLength: 10_000_000,
  empty: { games: [] },
  valid: ({ games }) => upgrade(games).every(isLibraryGame),
};

/** The games of version 1 that this browser still holds, or null if they cannot be read. */
export function pastGames(area: StorageArea): LibraryGame[] | null {
  const store = new Store(area, format);
  return store.unreadable ? null : upgrade(store.data.games);
}

export function forgetPastGames(area: StorageArea): void {
  area.write(format.key, null);
}

/** The newest of its kind is named as Go names the same game in a save of version 1. */
function upgrade(games: PastGame[]): LibraryGame[] {
  const seen = new Set<string>();
  return games.map(({ ended, ...game }, i) => {
    const name = [game.link.replace("#game=", ""), game.opponent, game.you]
      .filter(Boolean)
      .join(".")
      .replace(/[^\w.-]/g, "");
    const id = seen.has(name) ? `${name}.${ended}.${games.length - i}` : name;
    seen.add(name);
    // Whose turn it is matters only in an unfinished game.
    return { ...plain, ...game, id, turn: "white", kind: "played", changed: ended };
  });
}
