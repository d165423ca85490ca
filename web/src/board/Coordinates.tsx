import type { Variant } from "../go/protocol";
import { fileName, frame, geometries, size } from "./geometry";

/** The files and ranks, on the frame. Where they are not asked for, they still show while a move is typed. */
export function Coordinates({ variant, asked }: { variant: Variant; asked: boolean }) {
  const { grid } = geometries[variant];
  return (
    <svg
      class={asked ? "marks coordinates asked" : "marks coordinates"}
      viewBox={`0 0 ${size} ${size}`}
      aria-hidden="true"
    >
      {grid.map((place, i) => (
        <g key={place}>
          <text x={place} y={size - frame / 2 - 2}>
            {fileName(i)}
          </text>
          <text x={frame / 2} y={place}>
            {grid.length - i}
          </text>
        </g>
      ))}
    </svg>
  );
}
