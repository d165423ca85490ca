import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { other } from "../../board/scene";
import type { App } from "../../features/app";
import { ExerciseBoard, HintButton } from "../../features/exercises/ExerciseBoard";
import {
  boardOf,
  loses,
  PlaybackControls,
  rebuke,
  usePlayback,
  Why,
} from "../../features/verdicts/Why";
import { go } from "../../go/game";
import type { Explanation, Point, Question, Task } from "../../go/protocol";
import { t } from "../../messages";
import { useNoted } from "../../route/hooks";
import { Exercise, type Work } from "../../session/exercise";
import { because, marksOf } from "../../session/reasons";
import { useAnswer } from "../../ui/answer";
import { Button } from "../../ui/Button";
import { goalOf } from "./collection";

/** How long a right move is shown before the opponent's reply, in milliseconds. */
const replyMillis = 1100;

interface Props {
  app: App;
  questions: Question[];
  /** The points that `about` speaks of. */
  marked?: Point[];
  /** What it says under the goal, and beside the dots. */
  about: string;
  caption: (solved: boolean) => string;
  /** It is called once for a visit: at the first wrong move or hint, or else when all is solved. */
  onVerdict?: (clean: boolean) => void;
  onSolved?: (clean: boolean) => void;
  /** Without it the puzzle stands alone, and leads nowhere. */
  onNext?: () => void;
}

/** A puzzle's board, panel and controls. A wrong move stays, and its refutation is played. */
export function Steps(props: Props) {
  const { app, questions, marked = [], about, caption, onVerdict, onSolved, onNext } = props;
  const exercises = useExercises(app, questions);
  // How many right moves the opponent has replied to.
  const [replied, setReplied] = useState(exercises.filter(({ found }) => found).length);
  const solved = exercises.every(({ found }) => found);
  const at = solved ? exercises.length - 1 : replied;
  const [exercise, key] = [exercises[at], questions[at]?.key];
  const [found, wrong] = [exercise?.found, exercise?.wrong ?? null];
  const helped = exercises.some((it) => it.helped);

  const [judged, setJudged] = useNoted("judged", false);
  useLayoutEffect(() => {
    if (judged || !(solved || helped)) return;
    setJudged(true);
    onVerdict?.(!helped);
  }, [judged, solved, helped]);
  useEffect(() => {
    if (solved) onSolved?.(!helped);
    if (solved || !found) return undefined;
    return app.clock.after(replyMillis, () => setReplied(at + 1));
  }, [solved, found, at]);

  const playback = usePlayback(app.clock);
  const answer = useAnswer<Explanation>(wrong, async (give, signal) => {
    if (!wrong || !key) return;
    const masterData = wrong.scene.variant;
    give(
      await app.coachWorker.ask("puzzle.refute", { save: wrong.save, key }, signal, { masterData }),
    );
  });
  const why = answer === "failed" ? null : answer;
  useLayoutEffect(() => (why?.reply ? playback.play(why.reply) : playback.stop()), [playback, why]);
  if (!exercise) return null;

  // Without a proved goal, all that it says is Master's opinion.
  const [you, goal] = [exercise.task.view.scene.turn, key?.goal];
  const words = (): ComponentChildren => {
    if (wrong) {
      return (
        <>
          <p class="headline wrong">{goal ? rebuke(why) : t("puzzle.doubted")}</p>
          {why && <Why why={why} you={you} playback={playback} />}
          {why?.reply && !loses(why) && (
            <p>{t(`puzzle.${why.certainty}.defence`, { other: t(`color.${other(you)}`) })}</p>
          )}
        </>
      );
    }
    if (found) {
      return (
        <>
          <p class="headline right">
            {t(solved ? (helped ? "puzzle.helped" : "puzzle.solved") : "exercise.right")}
          </p>
          <p>
            {because(found, you)} {solved && t(`puzzle.done.${goal ?? "better"}`)}
          </p>
        </>
      );
    }
    return (
      <>
        <p class="headline">{goal ? goalOf(goal, you) : t("puzzle.better")}</p>
        <p>{at > 0 ? t("puzzle.reply", { other: t(`color.${other(you)}`) }) : about}</p>
      </>
    );
  };
  const analyse = () =>
    app.router.go({ screen: "analysis", link: go("record.line", exercise.view.save).link });
  const again = (
    <Button primary onClick={() => exercise.retry()}>
      {t("control.retry")}
    </Button>
  );
  return (
    <>
      <ExerciseBoard
        exercise={exercise}
        at={at}
        of={exercises.length}
        caption={caption(solved)}
        board={wrong ? boardOf(wrong.scene, why, playback) : found ? marksOf(found) : { marked }}
      >
        {words()}
      </ExerciseBoard>
      {playback.line ? (
        <PlaybackControls playback={playback}>{again}</PlaybackControls>
      ) : (
        <div class="study-controls even">
          {solved ? (
            onNext && <Button onClick={analyse}>{t("review.analyse")}</Button>
          ) : (
            <HintButton exercise={exercise} />
          )}
          {wrong
            ? again
            : onNext && (
                <Button primary={solved} onClick={onNext}>
                  {t(solved ? "puzzle.next" : "puzzle.skip")}
                </Button>
              )}
        </div>
      )}
    </>
  );
}

/** An exercise for each task, as far as the player has come with it during this visit. */
function useExercises({ clock }: App, tasks: Task[]): Exercise[] {
  const [works] = useNoted<Work[]>("works", []);
  return useMemo(
    () =>
      tasks.map((task, i) => {
        works[i] ??= {};
        return new Exercise(task, works[i], clock, "keep");
      }),
    [tasks, works],
  );
}
