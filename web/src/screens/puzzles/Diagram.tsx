import { discs, geometries, labelsOf, size, spotOf } from "../../board/geometry";
import { colors } from "../../board/scene";
import type { Scene, Variant } from "../../go/protocol";

/** A board for paper: black on white, with its files and ranks if it has a position. */
export function Diagram({ variant, scene }: { variant: Variant; scene?: Scene }) {
  const { lines, pitch } = geometries[variant];
  return (
    <svg
      class={scene ? "diagram" : "diagram blank-board"}
      viewBox={`0 0 ${size} ${size}`}
      aria-hidden="true"
    >
      <path d={lines + discs(variant, 13)} />
      {scene &&
        labelsOf(variant).map(({ text, x, y }) => (
          <text key={text} x={x} y={y}>
            {text}
          </text>
        ))}
      {colors.flatMap((color) =>
        scene?.[color].board.map((point) => {
          const { x, y } = spotOf(variant, point);
          return <circle key={point} class={color} cx={x} cy={y} r={0.4 * pitch} />;
        }),
      )}
    </svg>
  );
}
