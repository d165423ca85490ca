import { useEffect, useMemo } from "preact/hooks";
import { arrived, go } from "../../go/game";
import type { ProgressReport } from "../../go/protocol";
import { isOwnResult } from "../../storage/library-game";
import { dueNow } from "../../storage/training";
import type { App } from "../app";

/** Go reads far fewer, but leaves out practice, and games that were deleted or hardly begun. */
const mostGames = 100;

/** Has Go say where the player's games turn, and what to do next. It is undefined until it can. */
export function useProgressReport({
  library,
  progress,
  training,
}: App): ProgressReport | undefined {
  useEffect(() => void library.load(), [library]);
  const [all, { lessons }, trained] = [
    arrived.value && library.games,
    progress.data,
    training.data,
  ];
  return useMemo(() => {
    if (!all) return undefined;
    const latest = all.filter(isOwnResult).slice(0, mostGames);
    const games = latest.map(({ id, link, moves, review = "", practice, deleted }) => ({
      ...{ id, link, moves, review, practice },
      deleted: Boolean(deleted),
    }));
    const solved =
      trained.practised?.filter((time) => time > (latest[0]?.changed ?? 0)).length ?? 0;
    return go("weakness.report", { games, lessons, mistakesDue: dueNow(trained).length, solved });
  }, [all, lessons, trained]);
}
