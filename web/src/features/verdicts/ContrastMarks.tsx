/** What an explanation draws over the stones. The better move's marks are solid, the wrong one's dashed. */
import { distance, geometries, type Spot, size, spotOf } from "../../board/geometry";
import { along, MoveArrow } from "../../board/MoveArrow";
import type { Color, Marks, Move, Point, Variant } from "../../go/protocol";

export type Tone = "better" | "played";

/** The sign of a move, centred on the origin: a tick for the better one, a question mark for the other. */
export function Sign({ tone }: { tone: Tone }) {
  return (
    <g class={`sign ${tone}`}>
      <circle r="27" />
      {tone === "better" ? <path d="M-13 1l9 10l17 -21" /> : <text y="14">?</text>}
    </g>
  );
}

interface Props {
  variant: Variant;
  tone: Tone;
}

const moveTo = ({ x, y }: Spot) => `translate(${x} ${y})`;

/** The radius of a stone, a little generously. */
const radiusOf = (variant: Variant) => 0.39 * geometries[variant].pitch;

/**
 * Where the arrow of a placement begins. It is short, and comes from the corner that is furthest from
 * any stone, so that it does not look like a slide.
 */
function tailOf(variant: Variant, point: Point, busy: Point[]): Spot {
  const [head, reach] = [spotOf(variant, point), 0.56 * geometries[variant].pitch];
  const others = busy.filter((it) => it !== point).map((it) => spotOf(variant, it));
  const room = (tail: Spot) =>
    Math.min(
      4 * Math.min(tail.x, tail.y, size - tail.x, size - tail.y),
      2 * distance(tail, { x: size / 2, y: size / 2 }) - 2 * reach, // The tray is there.
      ...others.map((it) => distance(it, tail)),
    );
  // The sign stands on the upper right, and the number of a reply to the same point on the lower.
  const shared = busy.filter((it) => it === point).length > 1;
  const tails = [
    { x: head.x - reach, y: head.y - reach },
    { x: head.x - reach, y: head.y + reach },
    ...(shared ? [] : [{ x: head.x + reach, y: head.y + reach }]),
  ];
  return tails.reduce((best, tail) => (room(tail) > room(best) + 1 ? tail : best));
}

/** A move's sign, on the upper right of a point, or on the upper left if its arrow comes from there. */
export function SignAt({ variant, tone, point, from }: Props & { point: Point; from?: Point }) {
  const [{ x, y }, away] = [spotOf(variant, point), 0.75 * radiusOf(variant)];
  const tail = from && spotOf(variant, from);
  const side = tail && tail.x > x && tail.y < y ? -1 : 1;
  return (
    <g transform={moveTo({ x: x + side * away, y: y - away })}>
      <Sign tone={tone} />
    </g>
  );
}

/** Crosses out a stone that would be taken. */
export function Taken({ variant, point }: { variant: Variant; point: Point }) {
  const radius = radiusOf(variant);
  const arm = 0.42 * radius;
  const cross = `M${-arm} ${-arm}L${arm} ${arm}M${-arm} ${arm}L${arm} ${-arm}`;
  return (
    <g class="taken" transform={moveTo(spotOf(variant, point))}>
      <circle r={1.08 * radius} />
      <path class="edge" d={cross} />
      <path d={cross} />
    </g>
  );
}

interface MoveProps extends Props {
  move: Move;
  side: Color;
  /** The points that show something, of which a placement's arrow keeps clear. */
  busy: Point[];
}

/** A move that has not been made: its arrow, the stone where it would land, and the one that it would take. */
export function MoveMark({ variant, tone, move, side, busy }: MoveProps) {
  const [radius, to] = [radiusOf(variant), spotOf(variant, move.to)];
  const placed = tone === "better" && move.to && tailOf(variant, move.to, busy);
  const width = tone === "better" ? 20 : 14;
  const from = move.from ? spotOf(variant, move.from) : placed;
  return (
    <g class={`contrast ${tone}`} data-move={[move.from, move.to, move.take].join()}>
      {move.to && <circle class={`phantom ${side}`} transform={moveTo(to)} r={0.92 * radius} />}
      {from && (
        <MoveArrow class="pointer" from={from} to={to} gaps={[0, 0.3 * radius]} width={width} />
      )}
      {move.take && <Taken variant={variant} point={move.take} />}
    </g>
  );
}

type Outlined = Partial<Pick<Marks, "mills" | "points" | "slides">>;

/** The mills, stones and slides that the sentences about a move speak of. */
export function Outlines({
  variant,
  tone,
  mills = [],
  points = [],
  slides = [],
}: Props & Outlined) {
  const { pitch } = geometries[variant];
  // The two tones differ in size, so that both show where they mark the same mill.
  const radius = (tone === "better" ? 0.46 : 0.53) * pitch;
  const outline = (line: Point[]) => {
    // The names of a line's points sort from one end to the other.
    const [a, b] = [0, -1].map((end) => spotOf(variant, line.toSorted().at(end) ?? "")) as [
      Spot,
      Spot,
    ];
    return (
      <rect
        key={line.join()}
        class="outline"
        transform={along(a, b)}
        x={-radius}
        y={-radius}
        width={distance(a, b) + 2 * radius}
        height={2 * radius}
        rx={radius}
      />
    );
  };
  return (
    <g class={`contrast ${tone}`}>
      {mills.map(outline)}
      {points.map((point) => outline([point]))}
      {slides.map(({ from, to }) => (
        <path
          key={from + to}
          class="pointer slide"
          transform={along(spotOf(variant, from), spotOf(variant, to))}
          d={`M${0.44 * pitch} -17l28 17l-28 17Z`}
        />
      ))}
    </g>
  );
}

interface StepsProps extends Props {
  steps: Move[];
  side: Color;
  /** The points that show something else, beside which a step then stands. */
  busy: Point[];
  /** The points of a mill that the steps break up, if they do. */
  broken?: Point[];
}

/** The moves that would follow, as small numbered stones. */
export function Steps({ variant, tone, steps, side, busy, broken }: StepsProps) {
  // The arrow of a flight would cross the whole board.
  const isSlide = ({ from, to }: Move) =>
    geometries[variant].links.some((link) => link.includes(from) && link.includes(to));
  const arrows = steps.filter((step) => step.from && isSlide(step));
  const aside = 0.75 * radiusOf(variant);
  const spots = steps.map(({ to }, i) => {
    const { x, y } = spotOf(variant, to);
    const shared = busy.includes(to) || steps.slice(0, i).some((step) => step.to === to);
    return shared ? { x: x + aside, y: y + aside } : { x, y };
  });
  return (
    <g class={`contrast ${tone}`}>
      {arrows.map(({ from, to }, i) => (
        <MoveArrow
          key={i}
          class="pointer"
          from={spotOf(variant, from)}
          to={spotOf(variant, to)}
          gaps={[0, 30]}
          width={8}
        />
      ))}
      {steps.map(
        ({ take }) => broken?.includes(take) && <Taken key={take} variant={variant} point={take} />,
      )}
      {spots.map((spot, i) => (
        <g key={i} class={`next ${side}`} transform={moveTo(spot)}>
          <circle r="28" />
          <text y="12">{i + 1}</text>
        </g>
      ))}
    </g>
  );
}
