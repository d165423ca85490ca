import { Thumbnail } from "../../board/Thumbnail";
import { CourseRow } from "../../features/exercises/CourseRow";
import { go } from "../../go/game";
import type { TaughtLesson } from "../../go/protocol";
import { t } from "../../messages";
import { courseText } from "../../messages/course";
import type { Route } from "../../route/route";
import { usualGames } from "../../session/terms";
import { FromGo } from "../../ui/FromGo";
import { Page, Row } from "../../ui/Page";
import type { ScreenProps } from "../screen";

const isUsual = ({ variant }: TaughtLesson) => usualGames.includes(variant);

export function Learn({ app: { router, progress } }: ScreenProps<"lessons" | "endgames">) {
  const lessonRow = (lesson: TaughtLesson, i: number) => (
    <CourseRow
      key={lesson.name}
      diagram={lesson.diagram}
      done={progress.data.lessons.includes(lesson.name)}
      number={isUsual(lesson) && i + 1}
      title={courseText("lesson", lesson.name)}
      details={[courseText("lesson", lesson.name, "about")]}
      onClick={() => router.go({ screen: "lesson", id: lesson.name })}
    />
  );
  /** A row that leads to another screen. `white` and `black` are the stones of its picture. */
  const linkRow = (title: string, about: string, route: Route, white: string, black: string) => {
    const stones = { white: { board: white.split(" ") }, black: { board: black.split(" ") } };
    const picture = <Thumbnail scene={{ variant: "nine", ...stones }} />;
    return (
      <li>
        <Row picture={picture} title={title} details={[about]} onClick={() => router.go(route)} />
      </li>
    );
  };
  const drillRow = (id: "avoid" | "spring", white: string, black: string) =>
    linkRow(t(`drill.${id}`), t(`drill.${id}.about`), { screen: "drill", id }, white, black);
  const screenRow = (screen: "openings" | "endgames", white: string, black: string) =>
    linkRow(t(`${screen}.title`), t(`${screen}.about`), { screen }, white, black);
  return (
    <FromGo title={t("lessons.title")} read={() => go("lesson.all", {})}>
      {(lessons) => (
        <Page layout="gallery" title={t("lessons.title")}>
          <p>{t("lessons.about")}</p>
          <ol class="rows">{lessons.filter(isUsual).map(lessonRow)}</ol>
          <h2>{t("lessons.further")}</h2>
          <ul class="rows">
            {screenRow("openings", "d6", "f4")}
            {drillRow("avoid", "d6 b4", "a7 f4 g1")}
            {drillRow("spring", "a7 g1 d2", "d6 b4 f4")}
            {screenRow("endgames", "a7 d7 c3", "f4 b2 g1")}
          </ul>
          <h2>{t("variants.title")}</h2>
          <ul class="rows">{lessons.filter((it) => !isUsual(it)).map(lessonRow)}</ul>
        </Page>
      )}
    </FromGo>
  );
}
