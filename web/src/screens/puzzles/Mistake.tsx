import { useEffect } from "preact/hooks";
import { Board } from "../../board/Board";
import type { App } from "../../features/app";
import { ExercisePanel } from "../../features/exercises/ExercisePanel";
import { PuzzleBoard } from "../../features/exercises/PuzzleBoard";
import { updateTraining } from "../../features/exercises/progress";
import { coach } from "../../go/coach";
import { go } from "../../go/game";
import type { OwnQuestion, Scene } from "../../go/protocol";
import { t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import { dueNow, isDue, type StoredMistake } from "../../storage/training";
import { useAnswer } from "../../ui/answer";
import { BoardPage, SourceBadge } from "../../ui/BoardPage";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import type { ScreenProps } from "../screen";

/** A position from one of the player's own games, in which they went wrong. */
export function Mistake({ app, route: { link } }: ScreenProps<"mistake">) {
  const read = () => {
    const mistake = app.training.data.mistakes.find((it) => it.link === link);
    return mistake && { mistake, scene: go("session.explore", { link, moves: 0 }).scene };
  };
  return (
    <FromGo coached title={t("mistakes.title")} read={read}>
      {(found) => <MistakePuzzle app={app} {...found} />}
    </FromGo>
  );
}

function MistakePuzzle(props: { app: App; mistake: StoredMistake; scene: Scene }) {
  const { app, mistake, scene } = props;
  const [{ router, training }, { link }] = [app, mistake];
  // Only the position and the move are stored. Go sets the question anew, and may know more by now.
  const [question, setQuestion] = useVisitState<OwnQuestion | null>("question", null);
  const answer = useAnswer(link, async (_, signal) => {
    if (question) return;
    const [input, options] = [{ link, played: mistake.played }, { masterData: scene.variant }];
    setQuestion(await app.coachWorker.ask("puzzle.own", input, signal, options));
  });
  // The tables may show that no move was better. Then it never comes back.
  const cleared = question?.solutions.length === 0;
  useEffect(() => {
    if (cleared) updateMistake(app, link, (it) => ({ ...it, due: null }));
  }, [app, link, cleared]);
  const reschedule = (withoutHelp: boolean) =>
    updateMistake(app, link, (it) => (isDue(it) ? rescheduled(it, withoutHelp) : it));
  const next = () => {
    const due = dueNow(training.data);
    const after =
      due[due.findIndex((it) => it.link === link) + 1] ?? due.find((it) => it.link !== link);
    if (after) router.replace({ screen: "mistake", link: after.link });
    else router.back();
  };

  const exact = cleared || question?.key.goal;
  const badge = question && <SourceBadge source={exact ? "exact" : "estimated"} />;
  const played = !exact && question?.played;
  const opinion = played ? t("mistakes.played", { move: mistake.played }) : t("mistakes.doubted");
  const waiting = answer === "failed" ? "review.failed" : "review.working";
  return (
    <BoardPage holds="exercise" title={t("mistakes.title")} badge={badge}>
      {question && !cleared ? (
        <PuzzleBoard
          app={app}
          questions={[question]}
          marked={played ? [played.from, played.to, played.take] : []}
          about={exact ? t("mistakes.about") : opinion}
          caption={() => t("mistakes.caption")}
          onFirstTry={reschedule}
          onNext={next}
        />
      ) : (
        <>
          <Board bare coordinates scene={{ ...scene, targets: [] }} />
          <ExercisePanel caption={t("mistakes.caption")}>
            {cleared && <p class="headline right">{t("mistakes.cleared")}</p>}
            <p>{t(cleared ? "mistakes.cleared.about" : waiting)}</p>
          </ExercisePanel>
          <div class="board-controls even">
            <Button primary={cleared} onClick={next}>
              {t(cleared ? "puzzle.next" : "puzzle.skip")}
            </Button>
          </div>
        </>
      )}
    </BoardPage>
  );
}

function updateMistake(app: App, link: string, edit: (it: StoredMistake) => StoredMistake) {
  updateTraining(app, (data) => ({
    ...data,
    mistakes: data.mistakes.map((it) => (it.link === link ? edit(it) : it)),
  }));
}

/** Go chooses after how many days it comes back. It is due from the start of that day. */
function rescheduled(mistake: StoredMistake, withoutHelp: boolean): StoredMistake {
  const streak = withoutHelp ? mistake.streak + 1 : 0;
  const days = coach("puzzle.interval", streak);
  const due = days === null ? null : new Date().setHours(24 * days, 0, 0, 0);
  return { ...mistake, streak, due };
}
