import { useSignalEffect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { spotOf } from "../../board/geometry";
import { go } from "../../go/core";
import type { Frame, Move, ReviewReport, Scene } from "../../go/protocol";
import { t } from "../../messages";
import { useNoted } from "../../route/hooks";
import { lineNumber, source } from "../../session/reasons";
import { Arrow } from "../../ui/Arrow";
import { Button } from "../../ui/Button";
import { SourceBadge, Study } from "../../ui/Study";
import { FromGo } from "../shared/FromGo";
import { analysisAt, type ScreenProps } from "../shared/screen";
import { Comment } from "./Comment";
import { Graph } from "./Graph";
import { Moments } from "./Moments";
import { Reviewing } from "./reviewing";

export function Review(props: ScreenProps<"review">) {
  const read = () => go("review.frames", props.route.link);
  return (
    <FromGo title={t("review.title")} read={read} refusal="review.refused">
      {(frames) => <Stepper {...props} frames={frames} />}
    </FromGo>
  );
}

function Stepper({ app, route, frames }: ScreenProps<"review"> & { frames: Frame[] }) {
  // A finished review is noted, so that a visit to the analysis board loses nothing.
  const [done, noteDone] = useNoted<ReviewReport | null>("report", null);
  const [review] = useState(() => new Reviewing(app, route, frames, done));
  useSignalEffect(() => {
    if (review.report.value?.done) noteDone(review.report.value);
  });
  useEffect(() => {
    const left = new AbortController();
    void review.run(left.signal);
    addEventListener("keydown", (event) => steer(review, event), { signal: left.signal });
    return () => left.abort();
  }, [review]);

  const at = review.at.value;
  const graded = review.graded(at);
  const advice = graded?.[review.showing.value] ?? null;
  // The better move is shown on the board as it was before the mistake.
  const instead = advice !== null && advice === graded?.better;
  const shown = instead ? at - 1 : at;
  const scene = review.frames[shown]?.scene;
  const played = review.frames[at]?.scene.last;
  const nearest = graded ?? review.graded(at + 1);

  const { link, you = null, opponent = app.settings.chosen.opponent } = route;
  const analyse = () => app.router.go(analysisAt({ link, moves: shown }));
  // Whoever has no colour in the game takes over the move on show.
  const tryAgain = async () => {
    await app.game.practise({ link, moves: you ? at : at - 1 }, opponent, you);
    app.router.go({ screen: "play" });
  };

  return (
    <Study
      holds="graph"
      title={t("review.title")}
      badge={nearest && <SourceBadge source={source(nearest)} />}
    >
      {scene && (
        <Board
          bare
          coordinates
          scene={scene}
          hint={advice?.move ?? null}
          marked={advice?.points ?? []}
          note={(point) => lineNumber(advice, point)}
        >
          {instead && played && <Played scene={scene} move={played} better={advice.move} />}
        </Board>
      )}
      <div class="study-panel">
        <Graph review={review} />
        <Moments review={review} />
        <Comment review={review} />
      </div>
      <div class="study-controls">
        <Arrow
          name={t("review.previous")}
          points="left"
          disabled={at === 0}
          onClick={() => review.goTo(at - 1)}
        />
        <Arrow
          name={t("review.next")}
          points="right"
          disabled={at === review.frames.length - 1}
          onClick={() => review.goTo(at + 1)}
        />
        <Button onClick={analyse}>{t("review.analyse")}</Button>
        <Button primary onClick={tryAgain}>
          {t("review.again")}
        </Button>
      </div>
    </Study>
  );
}

/** Marks the part of the mistake that differs from the better move. */
function Played({ scene, move, better }: { scene: Scene; move: Move; better: Move }) {
  const sameStep = move.from === better.from && move.to === better.to;
  const to = spotOf(scene.variant, sameStep ? move.take : move.to);
  const from = move.from && !sameStep ? spotOf(scene.variant, move.from) : to;
  return (
    <g class="played">
      <path
        d={`M${from.x + 0.3 * (to.x - from.x)} ${from.y + 0.3 * (to.y - from.y)}L${to.x} ${to.y}`}
      />
      <circle cx={to.x} cy={to.y} r="27" />
      <text x={to.x} y={to.y + 14}>
        ?
      </text>
    </g>
  );
}

/** The arrow keys step through the game, unless the board or the graph has taken them. */
function steer(review: Reviewing, event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (
    step &&
    !event.defaultPrevented &&
    !event.altKey &&
    !(event.target instanceof HTMLInputElement)
  ) {
    review.goTo(review.at.value + step);
  }
}
