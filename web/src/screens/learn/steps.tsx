/** How Learn shows a step of the path: its picture, its words and its row. */
import { Thumbnail } from "../../board/Thumbnail";
import type { App } from "../../features/app";
import { beginStep, stepTitle } from "../../features/exercises/path";
import { Emblem } from "../../features/opponents/Emblem";
import { coach } from "../../go/coach";
import { go } from "../../go/game";
import type { PathStep, TaughtChapter, TaughtLesson } from "../../go/protocol";
import { t } from "../../messages";
import { courseText } from "../../messages/course";
import { Icon } from "../../ui/Icon";
import { Row } from "../../ui/Page";

export interface Courses {
  lessons: TaughtLesson[];
  chapters: TaughtChapter[];
}

export function readCourses(): Courses {
  return { lessons: go("lesson.all", {}), chapters: coach("chapter.all", {}) };
}

interface Props {
  step: PathStep;
  courses: Courses;
}

/** White's and Black's stones in the pictures of the steps that have no position of their own. */
const openingPictures: Record<string, [string[], string[]]> = {
  openings: [["d6"], ["f4"]],
  avoid: [
    ["d6", "b4"],
    ["a7", "f4", "g1"],
  ],
  spring: [
    ["a7", "g1", "d2"],
    ["d6", "b4", "f4"],
  ],
};

export function StepPicture({ step, courses: { lessons, chapters } }: Props) {
  if (step.opponent) return <Emblem of={step.opponent} passed={step.done} />;
  const taught = [...lessons, ...chapters].find(({ name }) => name === step.name);
  const [white = [], black = []] = openingPictures[step.name] ?? [];
  const opening = { variant: "nine", white: { board: white }, black: { board: black } } as const;
  return <Thumbnail scene={taught?.diagram ?? opening} />;
}

/** What a chapter is about, in a few words. */
export function aboutChapter({ name, endgame, goal }: TaughtChapter): string[] {
  if (!endgame) return [courseText("chapter", name, "about")];
  return [t("endgames.stones", { ...endgame }), t(`drill.goal.${goal}`)];
}

export function aboutStep({ kind, name }: PathStep, { chapters }: Courses): string[] {
  if (kind === "lesson" || kind === "drill") return [courseText(kind, name, "about")];
  if (kind === "explorer") return [t("learn.explorer.about")];
  const chapter = chapters.find((it) => it.name === name);
  return chapter ? aboutChapter(chapter) : [t("learn.game.about")];
}

export function StepRow({ app, step, courses, isPlace }: Props & { app: App; isPlace: boolean }) {
  // An emblem has its own tick.
  const tick = step.done && !step.opponent;
  return (
    <li aria-current={isPlace ? "step" : undefined}>
      <Row
        picture={<StepPicture step={step} courses={courses} />}
        badge={tick ? { content: <Icon name="check" />, kind: "good" } : undefined}
        title={stepTitle(step)}
        details={aboutStep(step, courses)}
        onClick={() => app.router.go(beginStep(app, step))}
      >
        {step.done && <span class="unseen">{t("lessons.done")}</span>}
        {isPlace && <i class="stage-stone" role="img" aria-label={t("learn.here")} />}
      </Row>
    </li>
  );
}
