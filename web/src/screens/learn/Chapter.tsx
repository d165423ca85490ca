import { Board } from "../../board/Board";
import { CourseRow } from "../../features/exercises/CourseRow";
import { ExercisePanel } from "../../features/exercises/ExercisePanel";
import { coach } from "../../go/coach";
import type { TaughtEndgame } from "../../go/protocol";
import { t } from "../../messages";
import { courseText } from "../../messages/course";
import { BoardPage } from "../../ui/BoardPage";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import { Notice, Page } from "../../ui/Page";
import type { ScreenProps } from "../screen";

const course = () => coach("endgame.all", {});

function details({ own, theirs, goal }: TaughtEndgame): string[] {
  return [t("endgames.stones", { own, theirs }), t(`drill.goal.${goal}`)];
}

/** The course of endgames. */
export function Endgames({ app: { router, progress } }: ScreenProps<"endgames">) {
  const row = (endgame: TaughtEndgame) => (
    <CourseRow
      key={endgame.name}
      diagram={endgame.diagram}
      done={progress.data.lessons.includes(`drill.${endgame.name}`)}
      title={courseText("drill", endgame.name)}
      details={details(endgame)}
      onClick={() => router.go({ screen: "endgame", id: endgame.name })}
    />
  );
  return (
    <FromGo coached title={t("endgames.title")} read={course}>
      {(all) => (
        <Page layout="gallery" title={t("endgames.title")}>
          <p>{t("endgames.about")}</p>
          <ol class="rows">{all.map(row)}</ol>
        </Page>
      )}
    </FromGo>
  );
}

/** One endgame's idea, with its diagram. */
export function Chapter({ app: { router }, route: { id } }: ScreenProps<"endgame" | "middlegame">) {
  return (
    <FromGo coached title={t("endgames.title")} read={course}>
      {(all) => {
        const at = all.findIndex(({ name }) => name === id);
        const [endgame, next] = [all[at], all[at + 1]];
        if (!endgame) return <Notice title={t("endgames.title")} text={t("address.unknown")} />;
        const { diagram, key, goal, share } = endgame;
        return (
          <BoardPage holds="exercise" title={courseText("drill", id)}>
            <Board bare coordinates scene={diagram} hint={key.move} marked={key.points} />
            <ExercisePanel caption={details(endgame).join(" · ")}>
              <p>{courseText("drill", id, "idea")}</p>
              <p class="caption">{t(`endgames.share.${goal}`, { share })}</p>
            </ExercisePanel>
            <div class="board-controls even">
              {next && (
                <Button onClick={() => router.replace({ screen: "endgame", id: next.name })}>
                  {t("endgames.next")}
                </Button>
              )}
              <Button primary onClick={() => router.go({ screen: "drill", id })}>
                {t("drill.practise")}
              </Button>
            </div>
          </BoardPage>
        );
      }}
    </FromGo>
  );
}
