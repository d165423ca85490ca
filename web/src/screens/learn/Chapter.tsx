import { Board } from "../../board/Board";
import type { App } from "../../features/app";
import { ExercisePanel } from "../../features/exercises/ExercisePanel";
import { PlaybackControls, usePlayback } from "../../features/verdicts/playback";
import { coach } from "../../go/coach";
import type { TaughtChapter } from "../../go/protocol";
import { t } from "../../messages";
import { courseText } from "../../messages/course";
import { BoardPage } from "../../ui/BoardPage";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import type { ScreenProps } from "../screen";
import { aboutChapter } from "./steps";

/** One idea of the middle game or of the endgame, on a board. */
export function Chapter({ app, route }: ScreenProps<"endgame" | "middlegame">) {
  const read = () =>
    coach("chapter.all", {}).find((it) => it.name === route.id && it[route.screen]);
  return (
    <FromGo coached title={t("learn.title")} read={read}>
      {(chapter) => <Idea app={app} chapter={chapter} />}
    </FromGo>
  );
}

function Idea({ app, chapter }: { app: App; chapter: TaughtChapter }) {
  const { name, goal, diagram, key, points, middlegame, endgame } = chapter;
  const subject = endgame ? "drill" : "chapter";
  const playback = usePlayback(app.clock);
  const { line, at } = playback;
  // Stepping back to the start of the line shows the idea again.
  const played = at > 0 && line?.scenes[at];
  const practise = (
    <Button primary onClick={() => app.router.go({ screen: "drill", id: name })}>
      {t("drill.practise")}
    </Button>
  );
  return (
    <BoardPage holds="exercise" title={courseText(subject, name)}>
      <Board
        bare
        coordinates
        arrowFromHand
        {...(played ? { scene: played } : { scene: diagram, hint: key, marked: points })}
      />
      <ExercisePanel caption={aboutChapter(chapter).join(" · ")}>
        <p>{courseText(subject, name, played ? "line" : "idea")}</p>
        {endgame && <p class="caption">{t(`endgames.share.${goal}`, { ...endgame })}</p>}
      </ExercisePanel>
      {line ? (
        <PlaybackControls playback={playback}>{practise}</PlaybackControls>
      ) : (
        <div class="board-controls even">
          {middlegame && (
            <Button icon="play" onClick={() => playback.play(middlegame.line)}>
              {t("chapter.watch")}
            </Button>
          )}
          {practise}
        </div>
      )}
    </BoardPage>
  );
}
