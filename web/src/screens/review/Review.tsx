import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { sheetOf } from "../../features/records/sheet";
import { useVerdictPermission } from "../../features/verdicts/permission";
import { PlaybackControls, usePlayback } from "../../features/verdicts/playback";
import { wrongMoveBoard } from "../../features/verdicts/Why";
import { go } from "../../go/game";
import type { Frame, ReviewReport, Sheet } from "../../go/protocol";
import { t } from "../../messages";
import { analysisAt, gameAt } from "../../route/game-at";
import { useVisitState } from "../../route/hooks";
import { Steppers } from "../../ui/Arrow";
import { useAnswer } from "../../ui/answer";
import { useArrowKeys } from "../../ui/arrow-keys";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import { Notice, Page } from "../../ui/Page";
import { SourceBadge, Study } from "../../ui/Study";
import type { ScreenProps } from "../screen";
import { Comment } from "./Comment";
import { Graph } from "./Graph";
import { MoveList } from "./MoveList";
import { ReviewState } from "./review-state";
import { Summary } from "./Summary";

export function Review(props: ScreenProps<"review">) {
  const { link, flag, abandoned } = props.route;
  const read = () => ({
    frames: go("record.frames", link),
    sheet: sheetOf({ link, flag, abandoned }),
  });
  return (
    <FromGo coached title={t("review.title")} read={read} refusal="review.refused">
      {(game) => <ReviewIfAllowed {...props} {...game} />}
    </FromGo>
  );
}

interface Props extends ScreenProps<"review"> {
  frames: Frame[];
  sheet: Sheet;
}

function ReviewIfAllowed(props: Props) {
  const { allowed, refusal } = useVerdictPermission(props.app, gameAt({ link: props.route.link }));
  if (allowed) return <ReviewBoard {...props} />;
  if (refusal) return <Notice title={t("review.title")} text={refusal} />;
  return (
    <Page title={t("review.title")}>
      <p role="status">{t("review.working")}</p>
    </Page>
  );
}

function ReviewBoard({ app, route, frames, sheet }: Props) {
  // A finished review is remembered, so that coming Back from the analysis board does not repeat it.
  const [done, noteDone] = useVisitState<ReviewReport | null>("reviewed", null);
  const [review] = useState(() => new ReviewState(app, route, frames, done));
  const answer = useAnswer(review, async (_, signal) => {
    await review.run(signal);
    noteDone(review.report.peek());
  });
  const failed = answer === "failed";

  const { at, showsSummary } = review;
  const playback = usePlayback(app.clock);
  useLayoutEffect(() => playback.stop(), [playback, at, showsSummary]);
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
    <Study
      holds="graph"
      title={t("review.title")}
      badge={nearest && <SourceBadge source={nearest.certainty} />}
    >
      {scene && (
        <Board
          bare
          coordinates
          {...(flagged ? wrongMoveBoard(scene, flagged.why, playback) : { scene })}
        />
      )}
      <div class="study-panel">
        <Graph review={review} />
        <MoveList review={review} />
        {showsSummary ? (
          <Summary
            review={review}
            playback={playback}
            sheet={sheet}
            route={route}
            failed={failed}
          />
        ) : (
          <Comment review={review} playback={playback} />
        )}
      </div>
      {playback.line ? (
        <PlaybackControls playback={playback}>
          <Button primary onClick={() => playback.stop()}>
            {t("why.done")}
          </Button>
        </PlaybackControls>
      ) : (
        <div class="study-controls">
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
    </Study>
  );
}
