import type { Variant } from "../go/protocol";
import { labelsOf, size } from "./geometry";

/** The files and ranks, on the frame. Where they are not asked for, they still show while a move is typed. */
export function Coordinates({ variant, asked }: { variant: Variant; asked: boolean }) {
  return (
    <svg
      class={asked ? "marks coordinates asked" : "marks coordinates"}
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
