import { Thumbnail } from "../../board/Thumbnail";
import { go } from "../../go/game";
import type { TaughtLesson } from "../../go/protocol";
import { t } from "../../messages";
import { words } from "../../messages/course";
import type { Route } from "../../route/route";
import { usualGames } from "../../session/terms";
import { FromGo } from "../../ui/FromGo";
import { Icon } from "../../ui/Icon";
import { Page, Row } from "../../ui/Page";
import type { ScreenProps } from "../screen";

const isUsual = ({ variant }: TaughtLesson) => usualGames.includes(variant);

/** Each has the stones of a picture. */
function further(): [title: string, about: string, route: Route, white: string, black: string][] {
  return [
    [t("openings.title"), t("openings.about"), { screen: "openings" }, "d6", "f4"],
    [
      t("drill.avoid"),
      t("drill.avoid.about"),
      { screen: "drill", id: "avoid" },
      "d6 b4",
      "a7 f4 g1",
    ],
    [
      t("drill.spring"),
      t("drill.spring.about"),
      { screen: "drill", id: "spring" },
      "a7 g1 d2",
      "d6 b4 f4",
    ],
    [t("endgames.title"), t("endgames.about"), { screen: "endgames" }, "a7 d7 c3", "f4 b2 g1"],
  ];
}

export function Lessons({ app: { router, progress } }: ScreenProps<"lessons">) {
  const row = (lesson: TaughtLesson, i: number) => {
    const { name } = lesson;
    const done = progress.data.lessons.includes(name);
    return (
      <li key={name}>
        <Row
          picture={<Thumbnail scene={lesson.diagram} />}
          badge={
            done
              ? { content: <Icon name="check" />, kind: "good" }
              : isUsual(lesson)
                ? { content: i + 1 }
                : undefined
          }
          title={words("lesson", name)}
          details={[words("lesson", name, "about")]}
          onClick={() => router.go({ screen: "lesson", id: name })}
        >
          {done && <span class="unseen">{t("lessons.done")}</span>}
        </Row>
      </li>
    );
  };
  return (
    <FromGo title={t("lessons.title")} read={() => go("lesson.all", {})}>
      {(lessons) => (
        <Page kind="gallery" title={t("lessons.title")}>
          <p>{t("lessons.about")}</p>
          <ol class="rows">{lessons.filter(isUsual).map(row)}</ol>
          <h2>{t("lessons.further")}</h2>
          <ul class="rows">
            {further().map(([title, about, route, white, black]) => (
              <li key={title}>
                <Row
                  picture={
                    <Thumbnail
                      scene={{
                        variant: "nine",
                        white: { board: white.split(" ") },
                        black: { board: black.split(" ") },
                      }}
                    />
                  }
                  title={title}
                  details={[about]}
                  onClick={() => router.go(route)}
                />
              </li>
            ))}
          </ul>
          <h2>{t("variants.title")}</h2>
          <ul class="rows">{lessons.filter((it) => !isUsual(it)).map(row)}</ul>
        </Page>
      )}
    </FromGo>
  );
}
