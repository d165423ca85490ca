import { Board } from "../../board/Board";
import { recordOf } from "../../features/records/record";
import { useVerdictPermission } from "../../features/verdicts/permission";
import { PlaybackControls } from "../../features/verdicts/playback";
import { wrongMoveBoard } from "../../features/verdicts/Why";
import { go } from "../../go/game";
import type { Frame, GameRecord } from "../../go/protocol";
import { t } from "../../messages";
import { analysisAt, gameAt } from "../../route/game-at";
import { Steppers } from "../../ui/Arrow";
import { useArrowKeys } from "../../ui/arrow-keys";
import { BoardPage, SourceBadge } from "../../ui/BoardPage";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import { Notice, Pending } from "../../ui/Page";
import type { ScreenProps } from "../screen";
import { Comment } from "./Comment";
import { Graph } from "./Graph";
import { MoveList } from "./MoveList";
import { useReview } from "./review-state";
import { Summary } from "./Summary";

export function Review(props: ScreenProps<"review">) {
  const { link, flag, abandoned } = props.route;
  const read = () => ({
    frames: go("record.frames", link),
    record: recordOf({ link, flag, abandoned }),
  });
  return (
    <FromGo coached title={t("review.title")} read={read} refusal="review.refused">
      {(game) => <ReviewIfAllowed {...props} {...game} />}
    </FromGo>
  );
}

interface Props extends ScreenProps<"review"> {
  frames: Frame[];
  record: GameRecord;
}

function ReviewIfAllowed(props: Props) {
  const { allowed, refusal } = useVerdictPermission(props.app, gameAt({ link: props.route.link }));
  if (allowed) return <ReviewBoard {...props} />;
  if (refusal) return <Notice title={t("review.title")} text={refusal} />;
  return <Pending title={t("review.title")} text={t("review.working")} />;
}

function ReviewBoard({ app, route, frames, record }: Props) {
  const review = useReview(app, route, frames);
  const { at, showsSummary, playback } = review;
  useArrowKeys((by) => (playback.line ? playback.step(by) : review.goTo(at + by)));

  const flagged = review.flagged(at);
  const scene = frames[at]?.scene;
  const nearest = review.graded(at) ?? review.graded(at + 1);
  const { link, you = null, opponent = app.settings.chosen.opponent } = route;
  const analyse = () => app.router.go(analysisAt({ link, moves: flagged ? at - 1 : at }));
  // A player who had no colour in the game takes over the side that made the move on show.
  const tryAgain = async () => {
    await app.game.practise({ link, moves: you ? at : at - 1 }, opponent, you);
    app.router.go({ screen: "play" });
  };

  return (
    <BoardPage
      holds="graph"
      title={t("review.title")}
      badge={nearest && <SourceBadge source={flagged?.why?.certainty ?? nearest.certainty} />}
    >
      {scene && (
        <Board
          bare
          coordinates
          {...(flagged ? wrongMoveBoard(scene, flagged.why, playback) : { scene })}
        />
      )}
      <div class="board-panel">
        {showsSummary ? (
          <Summary review={review} record={record} route={route} />
        ) : (
          <Comment review={review} />
        )}
        <MoveList review={review} />
        <Graph review={review} />
      </div>
      {playback.line ? (
        <PlaybackControls playback={playback}>
          <Button primary onClick={playback.stop}>
            {t("playback.done")}
          </Button>
        </PlaybackControls>
      ) : (
        <div class="board-controls">
          <Steppers
            atStart={at === 0}
            atEnd={at === frames.length - 1}
            onStep={(by) => review.goTo(at + by)}
          />
          <Button onClick={analyse}>{t("review.analyse")}</Button>
          <Button primary onClick={tryAgain}>
            {t("review.again")}
          </Button>
        </div>
      )}
    </BoardPage>
  );
}
