import { restOf } from "../../board/scene";
import type { App } from "../../features/app";
import type { View } from "../../go/protocol";
import { t } from "../../messages";
import { outlook } from "../../session/reasons";
import { prompt, reason, result } from "../../session/sentences";
import { unusualRules } from "../../session/terms";
import { MoveTree } from "./MoveTree";
import { PlayOn } from "./PlayOn";
import { Suggestions } from "./Suggestions";
import type { StudyEditor } from "./study-editor";
import { type AnalysisStatus, bestOf } from "./use-analysis";

interface Props extends AnalysisStatus {
  app: App;
  study: StudyEditor;
  unfolded: boolean;
  onUnfold: (unfolded: boolean) => void;
}

/** Who stands better, what to play, and Play from here. */
export function MovesTab({ app, study, analysis, withheld, unfolded, onUnfold }: Props) {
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
      <div class="advice" hidden={Boolean(end || withheld)}>
        {analysis && analysis !== "failed" && analysis.suggestions.length > 0 && (
          <Suggestions
            analysis={analysis}
            turn={scene.turn}
            unfolded={unfolded}
            onUnfold={onUnfold}
            onChoose={(move) => study.play(restOf(move, scene))}
          />
        )}
      </div>
      <div class="moves-so-far">
        <MoveTree
          shown={study.shown}
          goTo={(node) => study.goTo(node)}
          heading=""
          empty={t("record.noMoves")}
        />
      </div>
      {!withheld && <PlayOn app={app} view={view} />}
    </>
  );
}

function summaryOf({ scene }: View, analysis: AnalysisStatus["analysis"]): string {
  if (analysis === "failed") return t("review.failed");
  const best = analysis && bestOf(analysis);
  if (!analysis || !best) return t("hint.thinking");
  const { moves, certainty } = best.distance;
  const distance = moves > 1 ? t(`analysis.${certainty}.distance`, { count: moves }) : "";
  const guess = analysis.suggestions.some((it) => it.trap) ? t("advice.estimate") : "";
  return [outlook(scene.turn, best.verdict), distance, guess].join(" ");
}
