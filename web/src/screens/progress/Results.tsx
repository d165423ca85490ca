import { useLadder } from "../../features/opponents/ladder";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import type { Library } from "../../storage/library";
import type { LibraryGame } from "../../storage/library-game";

const results = ["won", "drawn", "lost"] as const;

/** How a game ended for the player, if it has ended and one side was theirs. */
export function resultOf({ outcome, you }: LibraryGame): (typeof results)[number] | undefined {
  if (!you || outcome === "unfinished") return undefined;
  return outcome === "draw" ? "drawn" : outcome === you ? "won" : "lost";
}

/** The player's results against each level that they have played. */
export function Results({ library }: { library: Library }) {
  const levels = useLadder(library)?.levels.filter((level) => results.some((it) => level[it] > 0));
  if (!levels?.length) return null;
  return (
    <div class="card">
      <table class="results">
        <thead>
          <tr>
            <th scope="col">{t("start.opponent")}</th>
            {results.map((result) => (
              <th key={result} scope="col">
                {t(`games.${result}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {levels.map((level) => (
            <tr key={level.opponent}>
              <th scope="row">{opponentName(level.opponent)}</th>
              {results.map((result) => (
                <td key={result}>{level[result]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
