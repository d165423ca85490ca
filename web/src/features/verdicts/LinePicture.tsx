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
const [firstMillis, moveMillis, lineMillis] = [800, 700, 4200];

/** Counts up to the last scene of a line, once. With reduced motion it is there at once. */
function useTimeLapse(clock: Clock, last: number): number {
  const [at, setAt] = useState(reducesMotion() ? last : 0);
  const millis = at === 0 ? firstMillis : Math.min(moveMillis, lineMillis / last);
  useLayoutEffect(() => (at < last ? clock.after(millis, () => setAt(at + 1)) : undefined), [at]);
  return Math.min(at, last);
}

const labels = {
  better: { loses: "why.better", slips: "why.win" },
  played: { loses: "why.show", slips: "why.defence" },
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
  const last = Math.min(scenes.length - 1, 1 + later.moves);
  const at = useTimeLapse(playback.clock, last);
  const scene = scenes[at] as Scene;
  const { variant, last: move } = scene;
  const countsRoom = why.measure !== "" && why.measure !== "stones";
  const moving = at > 0 && at < last;
  return (
    <button
      type="button"
      class="line-picture"
      aria-label={t(labels[tone][loses(why) ? "loses" : "slips"])}
      aria-pressed={playback.line === line}
      onClick={() => playback.play(line)}
    >
      <Thumbnail scene={scene}>
        {at === last && <Outcome scene={scene} later={later} mover={start.turn} tone={tone} />}
        {moving && !move.from && <Outlines variant={variant} tone={tone} points={[move.to]} />}
        <g class={`contrast ${tone}`}>
          {moving && move.from && <Slide scene={scene} move={move} />}
          {move.take && (moving || !countsRoom) && <Taken variant={variant} point={move.take} />}
        </g>
      </Thumbnail>
      <small aria-hidden="true">
        <Icon name="play" />
        <span data-text={t(last > 2 ? "explain.outlook" : "explain.next")} />
        {why.measure === "stones" &&
          colors.map((it) => (
            <b key={it} class={it} data-count={scene[it].board.length + scene[it].hand} />
          ))}
      </small>
    </button>
  );
}

function Slide({ scene: { variant }, move }: { scene: Scene; move: Move }) {
  const [from, to] = [spotOf(variant, move.from), spotOf(variant, move.to)];
  return <MoveArrow class="pointer" from={from} to={to} gaps={[0, 6]} width={28} />;
}

/** Stones and closed mills have the better move's colour if they are the mover's, in either line. */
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
          tone={toneOf(points)}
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
