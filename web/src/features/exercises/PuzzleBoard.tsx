import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { other } from "../../board/scene";
import { go } from "../../go/game";
import type { Color, Explanation, Goal, Point, Question, Task } from "../../go/protocol";
import { t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import { Exercise, type TaskProgress } from "../../session/exercise";
import { marksOf, reasonText } from "../../session/reasons";
import { useAnswer } from "../../ui/answer";
import { Button } from "../../ui/Button";
import type { App } from "../app";
import { PlaybackControls, usePlayback } from "../verdicts/playback";
import { loses, Why, wrongMoveBoard, wrongMoveHeadline } from "../verdicts/Why";
import { ExerciseBoard, HintButton } from "./ExerciseBoard";
import { notePractice } from "./progress";

/** How long a right move is shown before the opponent's reply, in milliseconds. */
const replyMillis = 1100;

interface Props {
  app: App;
  questions: Question[];
  /** The points that `about` speaks of. */
  marked?: Point[];
  /** The sentence under the goal. */
  about: string;
  caption: (solved: boolean) => ComponentChildren;
  /** Takes the place of the dots for the puzzle's own moves. */
  dots?: { done: number; of: number };
  /** What a chapter says of the right move, with the points to mark, and of any wrong one. */
  idea?: { right: string; points: Point[]; wrong: string };
  /** A button that leads elsewhere once the puzzle is solved. It is then the main one. */
  onward?: ComponentChildren;
  /** It is called once in a visit: at the first wrong move or hint, or else when the puzzle is solved. */
  onFirstTry?: (withoutHelp: boolean) => void;
  onSolved?: (withoutHelp: boolean) => void;
  /** An embedded puzzle has none, and then no button leads away from it. */
  onNext?: () => void;
}

/** A puzzle's board, panel and controls. A wrong move stays, and its refutation is played. */
export function PuzzleBoard(props: Props) {
  const { app, questions, marked = [], about, caption, dots, idea, onward } = props;
  const { onFirstTry, onSolved, onNext } = props;
  const exercises = useExercises(app, questions);
  // How many right moves the opponent has replied to.
  const [replied, setReplied] = useState(exercises.filter(({ solution }) => solution).length);
  const solved = exercises.every(({ solution }) => solution);
  const index = solved ? exercises.length - 1 : replied;
  const [exercise, key] = [exercises[index], questions[index]?.key];
  const [solution, wrong] = [exercise?.solution, exercise?.wrongView ?? null];
  const helped = exercises.some((it) => it.helped);

  const [reported, setReported] = useVisitState("reported", false);
  useLayoutEffect(() => {
    if (reported || !(solved || helped)) return;
    setReported(true);
    onFirstTry?.(!helped);
  }, [reported, solved, helped]);
  // An embedded puzzle stores nothing, and a reload does not solve one again.
  const [solvedBefore] = useState(solved);
  useEffect(() => {
    if (solved && !solvedBefore && onNext) notePractice(app);
  }, [solved]);
  useEffect(() => {
    if (solved) onSolved?.(!helped);
    if (solved || !solution) return undefined;
    return app.clock.after(replyMillis, () => setReplied(index + 1));
  }, [solved, solution, index]);

  const playback = usePlayback(app.clock);
  const answer = useAnswer<Explanation>(wrong, async (give, signal) => {
    if (!wrong || !key) return;
    const options = { masterData: wrong.scene.variant };
    give(await app.coachWorker.ask("puzzle.refute", { save: wrong.save, key }, signal, options));
  });
  const why = answer === "failed" ? null : answer;
  useLayoutEffect(() => (why?.reply ? playback.play(why.reply) : playback.stop()), [why]);
  if (!exercise) return null;

  // A question has a goal only if the tables prove it. Otherwise the words give Master's opinion.
  const [you, goal] = [exercise.task.view.scene.turn, key?.goal];
  const status = () => {
    if (wrong) {
      return (
        <>
          <p class="headline wrong">{goal ? wrongMoveHeadline(why) : t("puzzle.doubted")}</p>
          {idea && <p>{idea.wrong}</p>}
          {why && <Why why={why} you={you} playback={playback} />}
          {why?.reply && !loses(why) && (
            <p>{t(`puzzle.${why.certainty}.defence`, { other: t(`color.${other(you)}`) })}</p>
          )}
        </>
      );
    }
    if (solution) {
      return (
        <>
          <p class="headline right">
            {t(solved ? (helped ? "puzzle.helped" : "puzzle.solved") : "exercise.right")}
          </p>
          <p>
            {idea?.right ?? reasonText(solution, you)}{" "}
            {solved && t(`puzzle.done.${goal ?? "better"}`)}
          </p>
        </>
      );
    }
    return (
      <>
        <p class="headline">{goal ? goalText(goal, you) : t("puzzle.better")}</p>
        <p>{index > 0 ? t("puzzle.reply", { other: t(`color.${other(you)}`) }) : about}</p>
      </>
    );
  };
  const rightMarks = idea ? { marked: idea.points } : marksOf(solution);
  const marks = solution ? rightMarks : { marked };
  const analyse = () =>
    app.router.go({ screen: "analysis", link: go("record.line", exercise.view.save).link });
  const retryButton = (
    <Button primary onClick={() => exercise.retry()}>
      {t("control.retry")}
    </Button>
  );
  return (
    <>
      <ExerciseBoard
        exercise={exercise}
        dots={dots ?? { done: solution ? index + 1 : index, of: exercises.length }}
        caption={caption(solved)}
        board={wrong ? wrongMoveBoard(wrong.scene, why, playback) : marks}
      >
        {status()}
      </ExerciseBoard>
      {playback.line ? (
        <PlaybackControls playback={playback}>{retryButton}</PlaybackControls>
      ) : (
        <div class="board-controls even">
          {solved ? (
            onNext && !onward && <Button onClick={analyse}>{t("review.analyse")}</Button>
          ) : (
            <HintButton exercise={exercise} />
          )}
          {wrong
            ? retryButton
            : onNext && (
                <Button primary={solved && !onward} onClick={onNext}>
                  {t(solved ? "puzzle.next" : "puzzle.skip")}
                </Button>
              )}
          {solved && onward}
        </div>
      )}
    </>
  );
}

export function goalText(goal: Goal, turn: Color): string {
  return t(`puzzle.${goal}`, { mover: t(`color.${turn}`) });
}

/** An exercise for each task, with the player's progress during this visit. */
function useExercises({ clock }: App, tasks: Task[]): Exercise[] {
  const [progress] = useVisitState<TaskProgress[]>("tasks", []);
  return useMemo(
    () =>
      tasks.map((task, i) => {
        progress[i] ??= {};
        return new Exercise(task, progress[i], clock, "keep");
      }),
    [tasks, progress],
  );
}
