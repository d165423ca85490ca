import { useEffect } from "preact/hooks";
import { arrived, go } from "../../go/game";
import type { LadderProgress } from "../../go/protocol";
import type { Library } from "../../storage/library";
import { isResult, type LibraryGame } from "../../storage/library-game";

/** Several screens ask about the same games, of which there may be thousands. */
const known = new WeakMap<LibraryGame[], LadderProgress>();

/** Has Go work out the ladder, the rating and the table of results from the player's games. */
export function useLadder(library: Library): LadderProgress | undefined {
  useEffect(() => void library.load(), [library]);
  const games = arrived.value ? library.games : null;
  if (games && !known.has(games)) known.set(games, ladderAfter(games.filter(isResult)));
  return games ? known.get(games) : undefined;
}

type Result = Pick<
  LibraryGame,
  "opponent" | "variant" | "you" | "outcome" | "helped" | "practice" | "deleted"
>;

/** The ladder after some results, the latest first. */
export function ladderAfter(results: Result[]): LadderProgress {
  const marks = ["helped", "practice", "deleted"] as const;
  const line = (game: Result) =>
    [game.opponent, game.variant, game.you, game.outcome, ...marks.filter((it) => game[it])].join(
      " ",
    );
  return go("ladder.of", results.map(line).reverse().join("\n"));
}
