import { useLadder } from "../../features/opponents/ladder";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import type { Library } from "../../storage/library";

const results = ["won", "drawn", "lost"] as const;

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
