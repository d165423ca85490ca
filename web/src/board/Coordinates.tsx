import type { Variant } from "../go/protocol";
import { labelsOf, size } from "./geometry";

/** The files and ranks, on the frame. Even if not `shown`, they appear while a move is typed. */
export function Coordinates({ variant, shown }: { variant: Variant; shown: boolean }) {
  return (
    <svg
      class={shown ? "marks coordinates asked" : "marks coordinates"}
      viewBox={`0 0 ${size} ${size}`}
      aria-hidden="true"
    >
      {labelsOf(variant).map(({ text, x, y }) => (
        <text key={text} x={x} y={y}>
          {text}
        </text>
      ))}
    </svg>
  );
}
