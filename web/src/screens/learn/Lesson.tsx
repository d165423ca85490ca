import { useEffect, useMemo } from "preact/hooks";
import type { App } from "../../features/app";
import { ExerciseBoard, HintButton } from "../../features/exercises/ExerciseBoard";
import { NextStepButton } from "../../features/exercises/path";
import { addProgress } from "../../features/exercises/progress";
import { useHomework } from "../../features/rooms/homework";
import { coachProgram } from "../../go/coach";
import { go } from "../../go/game";
import type { TaughtLesson } from "../../go/protocol";
import { t } from "../../messages";
import { courseText } from "../../messages/course";
import { useVisitState } from "../../route/hooks";
import { Exercise, type TaskProgress } from "../../session/exercise";
import { BoardPage } from "../../ui/BoardPage";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import type { ScreenProps } from "../screen";

export function Lesson(props: ScreenProps<"lesson">) {
  const read = () => {
    const all = go("lesson.all", {});
    const lesson = all.find(({ name }) => name === props.route.id);
    return lesson && { lesson, all };
  };
  return (
    <FromGo title={t("learn.title")} read={read}>
      {(found) => <Tasks {...props} {...found} />}
    </FromGo>
  );
}

interface Props extends ScreenProps<"lesson"> {
  lesson: TaughtLesson;
  all: TaughtLesson[];
}

function Tasks({ app, route, lesson, all }: Props) {
  const { name, tasks } = lesson;
  const index = Math.max(1, Math.min(route.task ?? 1, tasks.length)) - 1;
  const course = all.filter(({ variant }) => variant === lesson.variant);
  const number = course.indexOf(lesson) + 1;
  const exercise = useTask(app, all.indexOf(lesson), index);
  const solved = Boolean(exercise.solution);
  const isLast = index === tasks.length - 1;
  useEffect(() => {
    if (solved && isLast) addProgress(app, { lessons: [name] });
  }, [app, solved, isLast, name]);
  const homework = useHomework(app);
  const [slipped, setSlipped] = useVisitState("slipped", false);
  useEffect(() => {
    if (!exercise.helped || slipped) return;
    setSlipped(true);
    homework?.report("tried");
  }, [exercise.helped]);
  useEffect(() => {
    if (solved && isLast) homework?.report(slipped ? "helped" : "firstTry");
  }, [solved, isLast]);
  // The coach's program knows where the path goes on, and has the length of the lesson to arrive.
  useEffect(() => void coachProgram.load(), []);

  const play = () => {
    app.settings.choose({ variant: lesson.variant });
    app.router.go({ screen: "start" });
  };
  const goOn = isLast
    ? (homework?.next ?? play)
    : () => app.router.amend({ ...route, task: index + 2 });
  // The lessons of the other games are not on the path.
  const leadsOn = isLast && solved && course.length > 1 && !homework;
  const caption =
    course.length > 1 ? t("lessons.place", { number, of: course.length }) : t("lessons.differs");
  return (
    <BoardPage holds="exercise" title={courseText("lesson", name)}>
      <ExerciseBoard
        exercise={exercise}
        dots={{ done: solved ? index + 1 : index, of: tasks.length }}
        caption={homework ? t("homework.seen") : caption}
      >
        {solved ? (
          <>
            <p class="headline right">{t(isLast ? "lessons.finished" : "exercise.right")}</p>
            <p>{courseText("task", name, exercise.task.name, "done")}</p>
          </>
        ) : (
          <p>{courseText("task", name, exercise.task.name)}</p>
        )}
      </ExerciseBoard>
      <div class="board-controls even">
        <HintButton exercise={exercise} />
        {leadsOn ? (
          <NextStepButton app={app} after={name} />
        ) : (
          <Button primary={solved} disabled={!solved} onClick={goOn}>
            {t(isLast && solved && !homework ? "lessons.play" : "exercise.next")}
          </Button>
        )}
      </div>
    </BoardPage>
  );
}

/** A task with the player's progress in it. Its position may depend on their earlier answers. */
function useTask({ clock }: App, lesson: number, task: number): Exercise {
  const [progress] = useVisitState<(TaskProgress | null)[]>("tasks", []);
  return useMemo(() => {
    const answers = Array.from(progress.slice(0, task), (earlier) => earlier?.played?.name ?? "");
    progress[task] ??= {};
    return new Exercise(go("lesson.task", { lesson, task, answers }), progress[task], clock);
  }, [lesson, task, progress]);
}
