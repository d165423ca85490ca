import { useEffect, useMemo } from "preact/hooks";
import type { App } from "../../features/app";
import { ExerciseBoard, HintButton } from "../../features/exercises/ExerciseBoard";
import { achieve } from "../../features/exercises/progress";
import { go } from "../../go/game";
import type { TaughtLesson } from "../../go/protocol";
import { t } from "../../messages";
import { words } from "../../messages/course";
import { useNoted } from "../../route/hooks";
import { Exercise, type Work } from "../../session/exercise";
import { chooseGame } from "../../session/terms";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import { Notice } from "../../ui/Page";
import { Study } from "../../ui/Study";
import type { ScreenProps } from "../screen";

export function Lesson(props: ScreenProps<"lesson">) {
  return (
    <FromGo title={t("lessons.title")} read={() => go("lesson.all", {})}>
      {(all) => {
        const lesson = all.find(({ name }) => name === props.route.id);
        if (!lesson) return <Notice title={t("lessons.title")} text={t("address.unknown")} />;
        return <Tasks {...props} lesson={lesson} all={all} />;
      }}
    </FromGo>
  );
}

interface Props extends ScreenProps<"lesson"> {
  lesson: TaughtLesson;
  all: TaughtLesson[];
}

function Tasks({ app, route, lesson, all }: Props) {
  const { name, tasks } = lesson;
  const at = Math.max(1, Math.min(route.task ?? 1, tasks.length)) - 1;
  const course = all.filter(({ variant }) => variant === lesson.variant);
  const number = course.indexOf(lesson) + 1;
  const exercise = useTask(app, all.indexOf(lesson), at);
  const found = Boolean(exercise.found);
  const last = at === tasks.length - 1;
  useEffect(() => {
    if (found && last) achieve(app, { lessons: [name] });
  }, [app, found, last, name]);

  const next = course[number];
  const onward = () => {
    if (!last) app.router.amend({ ...route, task: at + 2 });
    else if (next) app.router.replace({ screen: "lesson", id: next.name });
    else play();
  };
  const play = () => {
    if (course.length === 1) chooseGame(app.settings, lesson.variant);
    app.router.go({ screen: "start" });
  };
  const caption =
    course.length > 1 ? t("lessons.place", { number, of: course.length }) : t("lessons.differs");
  return (
    <Study holds="exercise" title={words("lesson", name)}>
      <ExerciseBoard exercise={exercise} at={at} of={tasks.length} caption={caption}>
        {found ? (
          <>
            <p class="headline right">{t(last ? "lessons.finished" : "exercise.right")}</p>
            <p>{words("task", name, exercise.task.name, "done")}</p>
          </>
        ) : (
          <p>{words("task", name, exercise.task.name)}</p>
        )}
      </ExerciseBoard>
      <div class="study-controls even">
        <HintButton exercise={exercise} />
        <Button primary={found} disabled={!found} onClick={onward}>
          {t(last ? (next ? "lessons.next" : "lessons.play") : "exercise.next")}
        </Button>
      </div>
    </Study>
  );
}

/** A task, as far as the player has come with it. Its board may follow from their earlier answers. */
function useTask({ clock }: App, lesson: number, task: number): Exercise {
  const [works] = useNoted<(Work | null)[]>("works", []);
  return useMemo(() => {
    const answers = Array.from(works.slice(0, task), (work) => work?.played?.name ?? "");
    works[task] ??= {};
    return new Exercise(go("lesson.task", { lesson, task, answers }), works[task], clock);
  }, [lesson, task, works]);
}
