import type { Point } from "../go/protocol";
import { distance, geometries, size, spotOf } from "./geometry";
import type { GestureProps } from "./gestures";
import { along, MoveArrow } from "./MoveArrow";
import type { Highlights } from "./Points";

type Props = GestureProps & Highlights;

/** The marks that lie along the board, under the stones: mills, the last move's trail and a hint's arrow. */
export function Marks({ scene, hint, markedMill = [], arrowFromHand }: Props) {
  const { variant, last } = scene;

  const span = (start: Point, end: Point) => {
    const [from, to] = [spotOf(variant, start), spotOf(variant, end)];
    return { from, to, transform: along(from, to), length: distance(from, to) };
  };
  const trail = last.from ? span(last.from, last.to) : null;
  const arrow = hint?.to && (hint.from || arrowFromHand) ? span(hint.from, hint.to) : null;
  const gap = 0.42 * geometries[variant].pitch;
  // Between two near points there is no room, so the arrow goes on into the ring of the empty one.
  const end = arrow && arrow.length > 4 * gap ? 1.3 * gap : 0;
  // The names of a line's points sort from one end to the other.
  const [first, , third] = [...markedMill].sort();
  const outline = first && third ? span(first, third) : null;
  const radius = 0.47 * geometries[variant].pitch;

  return (
    <svg class="marks" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {trail && (
        <g key={last.from + last.to} class="trail" transform={trail.transform}>
          <path d={`M23 -9L${trail.length} -30v60L23 9a25 25 0 0 0 0 -18Z`} />
          <circle r="29" />
        </g>
      )}
      {outline && (
        <rect
          class="marked-mill"
          transform={outline.transform}
          x={-radius}
          y={-radius}
          width={outline.length + 2 * radius}
          height={2 * radius}
          rx={radius}
        />
      )}
      {scene.mills.map((mill) => {
        const line = mill
          .map((point) => spotOf(variant, point))
          .sort((a, b) => a.x + a.y - b.x - b.y);
        const path = `M${line.map(({ x, y }) => `${x} ${y}`).join(" ")}`;
        return (
          <g key={path} class="mill">
            {[54, 48, 42, 36, 31, 26, 21, 16].map((width) => (
              <path key={width} class="mill-glow" d={path} stroke-width={width} />
            ))}
            <path class="mill-line" d={path} />
          </g>
        );
      })}
      {arrow && (
        <MoveArrow class="arrow" from={arrow.from} to={arrow.to} gaps={[gap, end]} width={13} />
      )}
    </svg>
  );
}
