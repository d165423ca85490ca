/** The verdict on a move, as a coloured mark (a tint) and in words. */
import type { Option } from "../../go/protocol";
import { t } from "../../messages";
import { likelyResult } from "../../session/reasons";

export function verdictText({ verdict, distance: { moves, certainty } }: Option): string {
  const counted = verdict === "exact.win" && moves > 1;
  return counted ? t(`worth.${certainty}.winIn`, { count: moves }) : t(`worth.${verdict}`);
}

/** Win, draw and loss differ in shape as well as colour. */
export function Tint({ option }: { option: Option }) {
  const result = likelyResult(option.verdict);
  const signs = {
    win: "M-10 1l7 7l13-15",
    draw: "M-8-5H8M-8 5H8",
    loss: "M-7-7L7 7M7-7L-7 7",
  };
  return (
    <g class={`tint ${result}`}>
      <circle r="22" />
      <path d={signs[result]} />
    </g>
  );
}
