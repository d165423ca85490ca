import type { App } from "../../features/app";
import { nextStep } from "../../features/progress/next-step";
import type { Opponent, ProgressReport, Weakness } from "../../go/protocol";
import { t } from "../../messages";
import { Icon } from "../../ui/Icon";
import { EvidenceBoard } from "./EvidenceBoard";

interface Props {
  app: App;
  report: ProgressReport;
  fitting: Opponent;
}

/** The worst weakness in a sentence, with the player's own positions, and the one next step. */
export function Diagnosis({ app, report, fitting }: Props) {
  const [worst] = report.weaknesses;
  const { icon, name, about, take } = nextStep(app, report, fitting);
  return (
    <section class="card diagnosis" aria-label={t("progress.turns")}>
      <h2>{headline(report)}</h2>
      {worst ? (
        <>
          <div class="evidence">
            {worst.evidence.map((it) => (
              <EvidenceBoard key={it.id} app={app} evidence={it} />
            ))}
          </div>
          <Frequency weakness={worst} />
        </>
      ) : (
        report.missing > 0 && <p>{t("progress.missing", { count: report.missing })}</p>
      )}
      <p role="status" class="reviewing">
        {report.unreviewed > 0 && t("progress.reviewing", { left: report.unreviewed })}
      </p>
      <button type="button" class="button primary next-step" onClick={take}>
        <Icon name={icon} />
        <span>
          {name} <small>{about}</small>
        </span>
        <Icon name="right" />
      </button>
    </section>
  );
}

function headline({ weaknesses: [worst], missing, unreviewed }: ProgressReport): string {
  if (worst?.topic) {
    const [phase, fault] = [t(`progress.in.${worst.phase}`), t(`progress.when.${worst.topic}`)];
    return t("progress.sentence", { phase, fault });
  }
  return t(
    missing > 0 ? "progress.tooFew" : unreviewed > 0 ? "progress.turns" : "progress.noPattern",
  );
}

/** A mark for each game, the oldest first, and whether the weakness is fading. */
function Frequency({ weakness: { inGames, trend, certainty } }: { weakness: Weakness }) {
  const values = { games: inGames.filter(Boolean).length, of: inGames.length };
  return (
    <div class="frequency">
      <span class="game-marks" aria-hidden="true">
        {inGames.toReversed().map((happened, i) => (
          <i key={i} class={happened ? "happened" : ""}>
            {happened ? "?" : <Icon name="check" />}
          </i>
        ))}
        <small>{t("progress.latest")}</small>
      </span>
      <p>
        {t(`progress.often.${certainty}`, values)}{" "}
        <b class={trend}>{t(`progress.trend.${trend}`)}</b>
      </p>
    </div>
  );
}
