import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { App } from "../../features/app";
import { Share, studyFormats } from "../../features/records/Share";
import { coach } from "../../go/coach";
import { go } from "../../go/game";
import type { Point } from "../../go/protocol";
import { t } from "../../messages";
import { gameAt } from "../../route/game-at";
import { useVisitState } from "../../route/hooks";
import { certaintyOf } from "../../session/reasons";
import { termsOf } from "../../storage/settings";
import { Steppers } from "../../ui/Arrow";
import { useArrowKeys } from "../../ui/arrow-keys";
import { BoardPage, SourceBadge } from "../../ui/BoardPage";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import { Segments } from "../../ui/Segments";
import { Switch } from "../../ui/Switch";
import type { ScreenProps } from "../screen";
import { EmbeddedStudy } from "./EmbeddedStudy";
import { MovesTab } from "./MovesTab";
import { markedBoard } from "./marks";
import { StudyTab } from "./StudyTab";
import { StudyEditor } from "./study-editor";
import { bestOf, useAnalysis } from "./use-analysis";

const tabs = ["moves", "study"] as const;

export function Analysis(props: ScreenProps<"analysis">) {
  const { embed, link } = props.route;
  return embed && link ? <EmbeddedStudy {...props} link={link} /> : <LoadedAnalysis {...props} />;
}

function LoadedAnalysis({ app, route }: ScreenProps<"analysis">) {
  // Other screens pass an annotated record as text, since only the coach can turn it into a link.
  const [text, setText] = useVisitState("text", "");
  const read = () => {
    const link = text
      ? coach("study.link", text)
      : (route.link ?? coach("analysis.start", termsOf(app.settings.chosen)));
    const study = new StudyEditor(app, link, route);
    setText("");
    return study;
  };
  return (
    <FromGo coached title={t("analysis.title")} read={read}>
      {(study) => <AnalysisBoard app={app} study={study} />}
    </FromGo>
  );
}

function AnalysisBoard({ app, study }: { app: App; study: StudyEditor }) {
  const { router } = app;
  const { session, shown, route } = study;
  const { view } = session;
  const { analysis, withheld } = useAnalysis(app, view);
  const verdicts = analysis === "failed" ? null : analysis;
  const best = verdicts && bestOf(verdicts);
  const [unfolded, setUnfolded] = useVisitState("unfolded", false);
  const [selected, setSelected] = useState<Point | null>(null);
  const [tab, setTab] = useVisitState<(typeof tabs)[number] | "share">(
    "tab",
    shown.annotated ? "study" : "moves",
  );
  // The link that the board was opened with, if Back still leads to those moves, or else "".
  const [recoverableLink] = useVisitState("recoverableLink", shown.link);
  useLayoutEffect(() => router.amend(route));
  useArrowKeys((by) => study.step(by));

  const select = (from: Point | null) => {
    setSelected(from);
    session.refuse("");
  };
  const line = () => go("record.line", view.save);
  const setUp = () => {
    const replaces = shown.link === recoverableLink && !shown.annotated && !study.saved;
    router.go({ screen: "setup", link: line().link }, { replaces });
  };
  // Switching keeps the position, and as many of its moves as the other rule allows. If anything would
  // be lost, it opens a new board, and Back leads to this one.
  const switchFlying = (flying: boolean) => {
    const game = shown.annotated ? line() : { link: shown.link, moves: shown.node };
    const { link, moves } = coach("analysis.flying", { game, flying });
    const lossless = !shown.annotated && moveCount(link) === moveCount(shown.link);
    if (lossless && !study.saved) study.edit("none", "", { link, node: moves });
    else router.go({ screen: "analysis", link, move: moves }, { recoverableLink: "" });
  };

  return (
    <BoardPage
      holds="verdicts"
      title={t("analysis.title")}
      badge={best && <SourceBadge source={certaintyOf(best.verdict)} />}
    >
      <Board
        bare
        coordinates
        scene={view.scene}
        {...(tab === "moves" && verdicts && markedBoard(verdicts, view.scene, selected, unfolded))}
        onSelect={select}
        onMove={(move) => study.play(move)}
      />
      {tab === "share" ? (
        <Share
          formats={studyFormats(shown.link, line(), coach("study.text", shown.link))}
          scene={view.scene}
          back={t("analysis.tab.study")}
          onDone={() => setTab("study")}
        />
      ) : (
        <>
          <div class="board-panel analysis">
            <Segments
              name={t("analysis.tab")}
              values={tabs}
              chosen={tab}
              label={(name) => t(`analysis.tab.${name}`)}
              onChoose={setTab}
            />
            {tab === "moves" ? (
              <MovesTab
                app={app}
                study={study}
                analysis={analysis}
                withheld={withheld}
                unfolded={unfolded}
                onUnfold={setUnfolded}
              />
            ) : (
              <StudyTab study={study} onShare={() => setTab("share")} />
            )}
          </div>
          <div class="board-controls crowded">
            <Steppers
              atStart={!view.canUndo}
              atEnd={shown.next === null}
              onStep={(by) => study.step(by)}
            />
            <Button onClick={setUp}>{t("setup.title")}</Button>
            <Switch on={view.terms.flying} onChange={switchFlying}>
              {t("start.flying")}
            </Switch>
          </div>
        </>
      )}
    </BoardPage>
  );
}

function moveCount(link: string): number {
  return go("record.until", gameAt({ link })).moves;
}
