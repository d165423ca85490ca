import { useEffect, useMemo, useState } from "preact/hooks";
import { Study } from "../coach/Study";
import { go, goReady } from "../go/core";
import { type MessageId, t } from "../messages";
import type { TaughtLesson } from "../protocol";
import { leave, screen } from "../screen";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Page, Row, Waiting } from "../ui/Page";
import { Exercise } from "./exercise";
import { achieve, progress } from "./progress";
import { HintButton, Workbench } from "./Workbench";

/** Go names the lessons and their tasks, and a test there holds the names against the messages. */
function words(...names: string[]): string {
  return t(names.join(".") as MessageId);
}

export function Lessons() {
  const [lessons, setLessons] = useState<TaughtLesson[]>();
  const [chosen, setChosen] = useState<number | null>(null);
  useEffect(() => void goReady.then(() => setLessons(go("lesson.all", {}))), []);
  if (!lessons) return <Waiting title={t("lessons.title")} onBack={leave} />;

  const lesson = chosen === null ? undefined : lessons[chosen];
  if (lesson && chosen !== null) {
    const last = chosen === lessons.length - 1;
    const onward = () => {
      if (last) screen.value = "start";
      else setChosen(chosen + 1);
    };
    return (
      <Lesson
        key={lesson.name}
        lesson={lesson}
        caption={t("lessons.place", { number: chosen + 1, of: lessons.length })}
        onward={{ name: t(last ? "lessons.play" : "lessons.next"), go: onward }}
        onBack={() => setChosen(null)}
      />
    );
  }
  return (
    <Page title={t("lessons.title")} onBack={leave}>
      <p>{t("lessons.about")}</p>
      <ol class="rows">
        {lessons.map(({ name }, i) => {
          const done = progress.value.lessons.includes(name);
          return (
            <li key={name}>
              <Row
                badge={done ? { content: <Icon name="check" />, kind: "good" } : { content: i + 1 }}
                title={words("lesson", name)}
                detail={words("lesson", name, "about")}
                onClick={() => setChosen(i)}
              >
                {done && <span class="unseen">{t("lessons.done")}</span>}
              </Row>
            </li>
          );
        })}
      </ol>
    </Page>
  );
}

interface Props {
  lesson: TaughtLesson;
  caption: string;
  /** Where to go after the last task. */
  onward: { name: string; go: () => void };
  onBack: () => void;
}

function Lesson({ lesson: { name, tasks }, caption, onward, onBack }: Props) {
  const [at, setAt] = useState(0);
  const exercise = useMemo(() => tasks.map((task) => new Exercise(task)), [tasks])[at];
  const found = Boolean(exercise?.found.value);
  const last = at === tasks.length - 1;
  useEffect(() => {
    if (found && last) achieve("lessons", name);
  }, [found, last, name]);
  if (!exercise) return null;

  return (
    <Study title={words("lesson", name)} onBack={onBack}>
      <Workbench exercise={exercise} at={at} of={tasks.length} caption={caption}>
        {found ? (
          <>
            <p class="headline right">{t(last ? "lessons.finished" : "exercise.right")}</p>
            <p>{words("task", name, exercise.task.name, "done")}</p>
          </>
        ) : (
          <p>{words("task", name, exercise.task.name)}</p>
        )}
      </Workbench>
      <div class="study-controls even">
        <HintButton exercise={exercise} />
        <Button primary={found} disabled={!found} onClick={last ? onward.go : () => setAt(at + 1)}>
          {last ? onward.name : t("exercise.next")}
        </Button>
      </div>
    </Study>
  );
}
