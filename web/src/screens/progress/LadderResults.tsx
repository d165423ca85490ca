import type { App } from "../../features/app";
import { Emblem } from "../../features/opponents/Emblem";
import type { LadderProgress } from "../../go/protocol";
import { t } from "../../messages";
import { isTop, opponentName } from "../../messages/opponents";

const results = ["won", "drawn", "lost"] as const;

/** The ten levels, of which those beaten are gold, and the results against each that has been played. */
export function LadderResults({ app, ladder }: { app: App; ladder: LadderProgress }) {
  const levels = ladder.levels.filter(({ opponent }) => !isTop(opponent));
  const played = ladder.levels.filter((level) => results.some((it) => level[it] > 0));
  const beaten = levels.filter(({ passed }) => passed).length;
  return (
    <section class="card ladder-results">
      <header>
        <h2>{t("levels.title")}</h2>
        <button type="button" class="link" onClick={() => app.router.go({ screen: "ladder" })}>
          {t("progress.choose")}
        </button>
      </header>
      <div
        class="emblems"
        role="img"
        aria-label={t("progress.beaten", { beaten, of: levels.length })}
      >
        {levels.map(({ opponent, passed }) => (
          <Emblem key={opponent} of={opponent} passed={passed} />
        ))}
      </div>
      {played.length === 0 ? (
        <p>{t("levels.about")}</p>
      ) : (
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
            {played.map((level) => (
              <tr key={level.opponent}>
                <th scope="row">{opponentName(level.opponent)}</th>
                {results.map((result) => (
                  <td key={result}>{level[result]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
