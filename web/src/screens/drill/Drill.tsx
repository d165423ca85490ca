import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import { other } from "../../board/scene";
import type { App } from "../../features/app";
import { ExercisePanel } from "../../features/exercises/ExercisePanel";
import { NextStepButton } from "../../features/exercises/path";
import { type Playback, PlaybackControls, usePlayback } from "../../features/verdicts/playback";
import { Why, wrongMoveBoard, wrongMoveHeadline } from "../../features/verdicts/Why";
import { coach } from "../../go/coach";
import type { ListedDrill } from "../../go/protocol";
import { t } from "../../messages";
import { courseText } from "../../messages/course";
import { marksOf } from "../../session/reasons";
import { advice } from "../../session/sentences";
import type { Session } from "../../session/session";
import { BoardPage, SourceBadge } from "../../ui/BoardPage";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import { Pending } from "../../ui/Page";
import type { ScreenProps } from "../screen";
import { ChapterPuzzles } from "./ChapterPuzzles";
import { type Checkpoint, type DrillState, useDrill } from "./drill-state";

/**
 * Fresh positions with a goal. An endgame and the traps of the opening are played out against exact
 * play, and a chapter of the middle game has puzzles.
 */
export function Drill({ app, route: { id } }: ScreenProps<"drill">) {
  const isNamed = ({ name }: { name: string }) => name === id;
  const read = () =>
    coach("drill.all", {}).find(isNamed) ??
    coach("chapter.all", {}).find(isNamed)?.middlegame?.file;
  return (
    <FromGo coached title={t("drill.practise")} read={read}>
      {(found) =>
        typeof found === "string" ? (
          <ChapterPuzzles app={app} name={id} fileName={found} />
        ) : (
          <Practice app={app} drill={found} />
        )
      }
    </FromGo>
  );
}

function Practice({ app, drill }: { app: App; drill: ListedDrill }) {
  const state = useDrill(app, drill);
  const { phase, session, checkpoint } = state;
  const title = courseText("drill", drill.name);
  if (phase === "failed")
    return (
      <Pending title={title} text={t("extracts.failed")} retry={() => state.begin(checkpoint)} />
    );
  if (!session || !checkpoint) return <Pending title={title} text={t("extracts.fetching")} />;
  return (
    <BoardPage holds="exercise" title={title} badge={<SourceBadge source="exact" />}>
      <DrillBoard app={app} state={state} session={session} checkpoint={checkpoint} />
    </BoardPage>
  );
}

interface Props {
  state: DrillState;
  session: Session;
  checkpoint: Checkpoint;
}

function DrillBoard({ app, state, session, checkpoint }: Props & { app: App }) {
  const { phase, mistake, hint } = state;
  const playback = usePlayback(app.clock);
  useLayoutEffect(playback.stop, [mistake]);
  const { view } = session;
  const yourMove = phase === "yourMove";
  const scene = useMemo(
    () => (yourMove ? view.scene : { ...view.scene, steps: [] }),
    [view, yourMove],
  );
  const board = mistake
    ? wrongMoveBoard(scene, mistake, playback)
    : { scene, hint: hint?.move ?? null, ...marksOf(hint) };
  const caption = (
    <>
      <span>{t("drill.you", { side: t(`color.${checkpoint.you}`) })}</span>
      {checkpoint.left > 0 && <span>{t("drill.left", { count: checkpoint.left })}</span>}
    </>
  );
  const retryButton = (
    <Button primary onClick={() => state.begin(checkpoint)}>
      {t("control.retry")}
    </Button>
  );
  return (
    <>
      <Board bare coordinates {...board} onSelect={() => session.refuse("")} onMove={state.play} />
      <ExercisePanel caption={caption}>
        <Status state={state} session={session} checkpoint={checkpoint} playback={playback} />
      </ExercisePanel>
      {playback.line ? (
        <PlaybackControls playback={playback}>{retryButton}</PlaybackControls>
      ) : (
        <div class="board-controls even">
          {phase === "done" ? (
            <Button onClick={() => app.router.go({ screen: "analysis", link: checkpoint.link })}>
              {t("review.analyse")}
            </Button>
          ) : mistake ? (
            retryButton
          ) : (
            <Button icon="hint" disabled={!yourMove} onClick={state.askForHint}>
              {t("control.hint")}
            </Button>
          )}
          <Button onClick={() => state.begin()}>{t("drill.fresh")}</Button>
          {phase === "done" && <NextStepButton app={app} after={state.name} />}
        </div>
      )}
    </>
  );
}

function Status({ state, session, checkpoint: { you }, playback }: Props & { playback: Playback }) {
  const { view, refusal } = session;
  const { goal, phase, mistake, hint } = state;
  if (mistake) {
    return (
      <>
        <p class="headline wrong">{wrongMoveHeadline(mistake)}</p>
        <Why why={mistake} you={you} playback={playback} />
      </>
    );
  }
  if (phase === "done") {
    return (
      <>
        <p class="headline right">{t(`drill.done.${goal}`)}</p>
        <p>{view.end?.winner ? t("end.you") : t(`puzzle.done.${goal}`)}</p>
      </>
    );
  }
  const { prompt } = view;
  const waits = phase !== "yourMove" || prompt === "wait" || prompt === "over";
  const opponent = t(`adjective.${other(you)}`);
  return (
    <>
      <p class="headline">{t(`drill.goal.${goal}`)}</p>
      <p>{waits ? t("computer.wait") : t(`you.${prompt}`, { other: opponent })}</p>
      {refusal ? (
        <p class="fault">{t(`refusal.${refusal}`)}</p>
      ) : (
        hint && <p class="tip">{advice(hint, you)}</p>
      )}
    </>
  );
}
