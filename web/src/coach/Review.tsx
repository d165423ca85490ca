import "./review.css";
import { useEffect } from "preact/hooks";
import { Board } from "../board/Board";
import { spotOf } from "../board/geometry";
import { resume } from "../game/table";
import { go } from "../go/core";
import { GoError } from "../go/instance";
import { t } from "../messages";
import { inWords } from "../messages/cause";
import type { Move, Scene } from "../protocol";
import { screen } from "../screen";
import { Button } from "../ui/Button";
import { Comment } from "./Comment";
import { Graph } from "./Graph";
import { Moments } from "./Moments";
import { analyse, reviewed } from "./open";
import { lineNumber, source } from "./reasons";
import { type Reviewing, reviewOf } from "./reviewing";
import { Arrow, Study } from "./Study";

export function Review() {
  const game = reviewed.value;
  if (!game) return null;
  const back = () => {
    screen.value = game.back;
  };
  try {
    return <Stepper review={reviewOf(game)} onBack={back} />;
  } catch (error) {
    if (!(error instanceof GoError)) throw error;
    return (
      <Study title={t("review.title")} onBack={back}>
        <p class="study-panel" role="status">
          {t("review.refused", { cause: inWords(error.cause) })}
        </p>
      </Study>
    );
  }
}

function Stepper({ review, onBack }: { review: Reviewing; onBack: () => void }) {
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

  const branch = (moves: number) => go("review.branch", { link: review.game.link, moves });
  const tryAgain = () => {
    const { settings, start, moves } = branch(Math.max(0, at - 1));
    void resume({ ...settings, opponent: review.game.opponent }, start, moves);
  };

  return (
    <Study title={t("review.title")} source={nearest ? source(nearest) : null} onBack={onBack}>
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
        <Button onClick={() => analyse(branch(shown))}>{t("review.analyse")}</Button>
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
