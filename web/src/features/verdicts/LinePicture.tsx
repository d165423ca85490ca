import { useLayoutEffect, useState } from "preact/hooks";
import { reducesMotion } from "../../board/animations";
import { spotOf } from "../../board/geometry";
import { MoveArrow } from "../../board/MoveArrow";
import { colors, other } from "../../board/scene";
import { Thumbnail } from "../../board/Thumbnail";
import type { Clock } from "../../browser/clock";
import type {
  Color,
  Explanation,
  Move,
  Point,
  Prospect,
  Scene,
  ShownLine,
} from "../../go/protocol";
import { t } from "../../messages";
import { Icon } from "../../ui/Icon";
import { Outlines, Taken, type Tone } from "./ContrastMarks";
import { loses } from "./explanation";
import type { Playback } from "./playback";

/** A line ends within five seconds. Anything that moved for longer would need a way to pause it. */
const [pauseMillis, moveMillis, lineMillis] = [800, 700, 3400];

/**
 * Counts once through the scenes of a line up to `end`, and returns to `rest` if that comes sooner.
 * With reduced motion it is at rest from the start.
 */
function useTimeLapse(clock: Clock, rest: number, end: number) {
  const steps = end > rest ? end + 1 : rest;
  const [step, setStep] = useState(reducesMotion() ? steps : 0);
  const millis =
    step === 0 || step === end ? pauseMillis : Math.min(moveMillis, lineMillis / steps);
  useLayoutEffect(
    () => (step < steps ? clock.after(millis, () => setStep(step + 1)) : undefined),
    [step],
  );
  return step < steps ? { at: step, resting: false } : { at: rest, resting: true };
}

const labels = {
  better: { loses: "playback.better", slips: "playback.win" },
  played: { loses: "playback.show", slips: "playback.defence" },
} as const;

interface Props {
  why: Explanation;
  tone: Tone;
  /** The position in which the move was chosen. */
  start: Scene;
  line: ShownLine;
  playback: Playback;
}

/**
 * A small board that plays one move's line by itself, and rests on what the words speak of.
 * A tap plays the whole line on the large board.
 */
export function LinePicture({ why, tone, start, line, playback }: Props) {
  const { later } = why[`${tone}Marks`];
  const scenes = tone === "better" ? line.scenes : [start, ...line.scenes];
  const rest = Math.min(scenes.length - 1, 1 + later.moves);
  // A line that costs a stone is played as far as that, even if its cause shows sooner.
  const cost = tone === "played" && loses(why) && why.cost ? 2 * why.cost.moves : 0;
  const { at, resting } = useTimeLapse(playback.clock, rest, Math.min(scenes.length - 1, cost));
  const scene = scenes[at] as Scene;
  const { variant, last: move } = scene;
  const countsRoom = why.measure !== "" && why.measure !== "stones";
  const moving = at > 0 && !resting;
  return (
    <button
      type="button"
      class="line-picture"
      aria-label={t(labels[tone][loses(why) ? "loses" : "slips"])}
      aria-pressed={playback.line === line}
      onClick={() => playback.play(line)}
    >
      <Thumbnail scene={scene}>
        {resting && <Outcome scene={scene} later={later} mover={start.turn} tone={tone} />}
        {moving && !move.from && <Outlines variant={variant} tone={tone} points={[move.to]} />}
        <g class={`contrast ${tone}`}>
          {moving && move.from && <Slide scene={scene} move={move} />}
          {move.take && (moving || !countsRoom) && <Taken variant={variant} point={move.take} />}
        </g>
      </Thumbnail>
      <small aria-hidden="true">
        <Icon name="play" />
        {why.measure === "stones" ? (
          colors.map((it) => (
            <b key={it} class={it} data-count={scene[it].board.length + scene[it].hand} />
          ))
        ) : (
          <span data-text={t(Math.max(at, rest) > 2 ? "explain.outlook" : "explain.next")} />
        )}
      </small>
    </button>
  );
}

function Slide({ scene: { variant }, move }: { scene: Scene; move: Move }) {
  const [from, to] = [spotOf(variant, move.from), spotOf(variant, move.to)];
  return <MoveArrow class="pointer" from={from} to={to} gaps={[0, 6]} width={28} />;
}

/** A closed mill, or one of several marked stones, has the better move's colour if it is the mover's. */
function Outcome(props: { scene: Scene; later: Prospect; mover: Color; tone: Tone }) {
  const { scene, later, mover, tone } = props;
  const holds = (side: Color, points: Point[]) =>
    points.every((it) => scene[side].board.includes(it));
  const toneOf = (points: Point[]) =>
    holds(mover, points) ? "better" : holds(other(mover), points) ? "played" : tone;
  return (
    <>
      {[...later.mills, ...later.points.map((point) => [point])].map((points) => (
        <Outlines
          key={`${points}`}
          variant={scene.variant}
          tone={points.length > 1 || later.points.length > 1 ? toneOf(points) : tone}
          mills={[points]}
        />
      ))}
      <g class={`contrast ${tone}`}>
        {later.slides.map((move) => (
          <Slide key={move.from + move.to} scene={scene} move={move} />
        ))}
      </g>
    </>
  );
}
