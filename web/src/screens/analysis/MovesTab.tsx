import { restOf } from "../../board/scene";
import type { App } from "../../features/app";
import { OptionList } from "../../features/verdicts/OptionList";
import { useSessionPermission } from "../../features/verdicts/permission";
import type { Advice, Analysis, View } from "../../go/protocol";
import { t } from "../../messages";
import { certaintyOf, likelyResult, outlook, reasonText } from "../../session/reasons";
import { prompt, reason, result } from "../../session/sentences";
import { unusualRules } from "../../session/terms";
import { useAnswer } from "../../ui/answer";
import { PlayOn } from "./PlayOn";
import type { StudyEditor } from "./study-editor";

/** The sizes of two searches: one that answers at once, and one that takes about a second. */
const quickNodes = 30_000;
const deepNodes = 400_000;

interface AnalysisStatus {
  analysis: Analysis | "failed" | null;
  /** Why no verdicts may be shown, or "". */
  withheld: string;
}

/**
 * The verdicts on a position's moves. A quick search gives the first, and a deep one adds traps and
 * distances. If an extract of the tables covers the position, it is fetched and makes them exact.
 */
export function useAnalysis(app: App, { save, end, terms }: View): AnalysisStatus {
  const { allowed, refusal } = useSessionPermission(app, save);
  const analysis = useAnswer<Analysis>(`${allowed} ${save}`, async (give, signal) => {
    if (end || !allowed) return;
    const options = { masterData: terms.variant };
    const ask = async (nodes: number, withTraps: boolean) => {
      const input = { save, nodes, withTraps };
      const analysis = await app.coachWorker.ask("analysis.moves", input, signal, options);
      give(analysis);
      return analysis;
    };
    await ask(quickNodes, false);
    const { needs } = await ask(deepNodes, true);
    // If the extracts cannot be fetched, the estimates stay.
    if (needs.length > 0 && (await app.extracts.fetchAll(needs).catch(console.warn)))
      await ask(deepNodes, true);
  });
  return { analysis, withheld: refusal };
}

/** Who stands better, every move from best to worst, and Play from here. */
export function MovesTab(props: AnalysisStatus & { app: App; study: StudyEditor }) {
  const { app, study, analysis, withheld } = props;
  const { view, refusal } = study.session;
  const { scene, end } = view;
  const summary = withheld || summaryOf(view, analysis);
  return (
    <>
      <div class="comment" role="status">
        <p>
          <strong class={refusal && "refusal"}>
            {refusal ? t(`refusal.${refusal}`) : end ? result(view, end) : prompt(view)}
          </strong>{" "}
          {end ? reason(view, end) : `${unusualRules(view.terms)} ${summary}`}
        </p>
      </div>
      <OptionList
        options={analysis === "failed" ? [] : (analysis?.options ?? [])}
        onChoose={(move) => study.play(restOf(move, scene))}
      />
      {!withheld && <PlayOn app={app} view={view} />}
    </>
  );
}

function summaryOf({ scene }: View, analysis: AnalysisStatus["analysis"]): string {
  if (analysis === "failed") return t("review.failed");
  const [first] = analysis?.options ?? [];
  if (!analysis?.best || !first) return t("hint.thinking");
  const { verdict, distance } = first;
  const best = t(`analysis.${certaintyOf(verdict)}.best`, { move: analysis.best.name });
  return [
    outlook(scene.turn, verdict),
    distance.moves > 1
      ? t(`analysis.${distance.certainty}.distance`, { count: distance.moves })
      : "",
    ...(winningMove(analysis) ? [best, reasonText(analysis.best, null)] : []),
  ].join(" ");
}

/** The best move if it wins. Only then does the tab give its reason. */
export function winningMove({ options: [first], best }: Analysis): Advice | null {
  return first && likelyResult(first.verdict) === "win" ? best : null;
}
