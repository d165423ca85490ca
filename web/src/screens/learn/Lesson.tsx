import { useEffect, useMemo } from "preact/hooks";
import type { App } from "../../features/app";
import { ExerciseBoard, HintButton } from "../../features/exercises/ExerciseBoard";
import { addProgress } from "../../features/exercises/progress";
import { go } from "../../go/game";
import type { TaughtLesson } from "../../go/protocol";
import { t } from "../../messages";
import { courseText } from "../../messages/course";
import { useVisitState } from "../../route/hooks";
import { Exercise, type TaskProgress } from "../../session/exercise";
import { chooseGame } from "../../session/terms";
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
    <FromGo title={t("lessons.title")} read={read}>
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

  const next = course[number];
  const goOn = () => {
    if (!isLast) app.router.amend({ ...route, task: index + 2 });
    else if (next) app.router.replace({ screen: "lesson", id: next.name });
    else startPlaying();
  };
  const startPlaying = () => {
    if (course.length === 1) chooseGame(app.settings, lesson.variant);
    app.router.go({ screen: "start" });
  };
  const caption =
    course.length > 1 ? t("lessons.place", { number, of: course.length }) : t("lessons.differs");
  return (
    <BoardPage holds="exercise" title={courseText("lesson", name)}>
      <ExerciseBoard exercise={exercise} index={index} count={tasks.length} caption={caption}>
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
        <Button primary={solved} disabled={!solved} onClick={goOn}>
          {t(isLast ? (next ? "lessons.next" : "lessons.play") : "exercise.next")}
        </Button>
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
