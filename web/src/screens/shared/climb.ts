import { useEffect, useMemo } from "preact/hooks";
import { arrived, go } from "../../go/core";
import type { Climb } from "../../go/protocol";
import type { Library } from "../../storage/library";

/** How far up the ladder the player's games have taken them. Deleting one changes nothing. */
export function useClimb(library: Library): Climb | undefined {
  useEffect(() => void library.load(), [library]);
  const games = arrived.value ? library.games : null;
  return useMemo(() => {
    const meetings = games?.flatMap(
      ({ kind, you, opponent, variant, outcome, helped, practice }) =>
        kind === "played" && you ? { you, opponent, variant, outcome, helped, practice } : [],
    );
    return meetings && go("ladder.climb", meetings.toReversed());
  }, [games]);
}
