/** Version 1 of My games: the finished games, as one list in localStorage. They have no marks. */
import type { StorageArea } from "./area";
import { defaultFields, isLibraryGame, type LibraryGame } from "./library-game";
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

/** A game gets the id that Go gives it in a save of version 1, so that it is not listed twice. */
function upgrade(games: PastGame[]): LibraryGame[] {
  const seen = new Set<string>();
  return games.map(({ ended, ...game }, i) => {
    const name = [game.link.replace("#game=", ""), game.opponent, game.you]
      .filter(Boolean)
      .join(".")
      .replace(/[^\w.-]/g, "");
    // Of several games that are alike, only the newest can be the one in the save.
    const id = seen.has(name) ? `${name}.${ended}.${games.length - i}` : name;
    seen.add(name);
    // Whose turn it is matters only in an unfinished game.
    return { ...defaultFields, ...game, id, turn: "white", kind: "played", changed: ended };
  });
}
