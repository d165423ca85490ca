import { useEffect, useMemo } from "preact/hooks";
import { arrived, go } from "../../go/game";
import type { LadderProgress } from "../../go/protocol";
import type { Library } from "../../storage/library";

/** Has Go work out the ladder, the rating and the table of results from the player's games. */
export function useLadder(library: Library): LadderProgress | undefined {
  useEffect(() => void library.load(), [library]);
  const games = arrived.value ? library.games : null;
  return useMemo(() => {
    // Every device that has the same games must take them in the same order.
    const results = [...(games ?? [])]
      .sort((a, b) => a.changed - b.changed || (a.id < b.id ? -1 : 1))
      .flatMap(({ kind, you, opponent, variant, outcome, helped, practice, deleted }) =>
        kind === "played" && you
          ? { you, opponent, variant, outcome, helped, practice, deleted: Boolean(deleted) }
          : [],
      );
    return games ? go("ladder.of", results) : undefined;
  }, [games]);
}
