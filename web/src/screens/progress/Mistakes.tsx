import type { App } from "../../features/app";
import { lessonOf, topicName } from "../../features/progress/next-step";
import type { ProgressReport } from "../../go/protocol";
import { t } from "../../messages";

/** All the mistakes of the games that were read, by phase, and the lesser weaknesses. */
export function Mistakes({ app: { router }, report }: { app: App; report: ProgressReport }) {
  const { phases, weaknesses, missing } = report;
  const most = Math.max(...phases.map(({ mistakes }) => mistakes));
  if (most === 0 || missing > 0) return null;
  return (
    <section class="card mistakes">
      <h2>{t("progress.byPhase")}</h2>
      <dl class="phases">
        {phases.flatMap(({ phase, mistakes }) => [
          <dt key={phase}>{t(`progress.phase.${phase}`)}</dt>,
          <dd key={`${phase} count`}>
            {mistakes > 0 && <i style={{ width: `${(85 * mistakes) / most}%` }} />} {mistakes}
          </dd>,
        ])}
      </dl>
      {weaknesses.length > 1 && (
        <p class="other-weaknesses">
          {t("progress.also")}
          {weaknesses.slice(1).map((it) => (
            <button
              key={it.topic}
              type="button"
              class="link"
              onClick={() => router.go(lessonOf(it.practice))}
            >
              {it.trend === "fading"
                ? t("progress.faded", { topic: topicName(it) })
                : topicName(it)}
            </button>
          ))}
        </p>
      )}
    </section>
  );
}
