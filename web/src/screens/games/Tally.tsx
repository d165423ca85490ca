import { opponentValues } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import type { KeptGame } from "../../storage/kept";

const results = ["won", "drawn", "lost"] as const;

/** How a game went for the player. There is no such thing unless one side was theirs. */
export function resultOf({ outcome, you }: KeptGame): (typeof results)[number] | undefined {
  if (!you || outcome === "unfinished") return undefined;
  return outcome === "draw" ? "drawn" : outcome === you ? "won" : "lost";
}

/** The player's results against each level that they have met. Practice is not counted. */
export function Tally({ games }: { games: KeptGame[] }) {
  const counted = games.filter((it) => it.kind === "played" && !it.practice && resultOf(it));
  const met = opponentValues
    .map((level) => ({ level, had: counted.filter((it) => it.opponent === level).map(resultOf) }))
    .filter(({ had }) => had.length > 0);
  if (met.length === 0) return null;
  return (
    <div class="card">
      <table class="tally">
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
          {met.map(({ level, had }) => (
            <tr key={level}>
              <th scope="row">{opponentName(level)}</th>
              {results.map((result) => (
                <td key={result}>{had.filter((it) => it === result).length}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
