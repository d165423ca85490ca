/** The verdict on each move, as a coloured mark on the board (a tint) and in words. */
import { spotsOf } from "../../board/geometry";
import { stoneAt } from "../../board/scene";
import type { Option, Point, Scene } from "../../go/protocol";
import { t } from "../../messages";
import { likelyResult } from "../../session/reasons";

/**
 * The board's properties for some moves, best first. Every point that the side to move can choose next
 * gets a tint, which on a stone is a badge, and a note for screen readers.
 */
export function tintedBoard(options: Option[], scene: Scene, selected: Point | null) {
  /** The best move that a tap on a point leads to, by taking its stone, moving there or picking it up. */
  const optionAt = (point: Point) =>
    options.find(({ move: { from, to, take } }) => {
      if (scene.takeable.length > 0) return take === point;
      return from === (selected ?? "") ? to === point : !selected && from === point;
    });
  const note = (point: Point) => {
    const option = optionAt(point);
    return option && [verdictText(option), trapText(option)].filter(Boolean).join(", ");
  };
  const tints = [...spotsOf(scene.variant)].map(([point, { x, y }]) => {
    const option = optionAt(point);
    const badge = stoneAt(scene, point) ? " translate(34 -34) scale(0.8)" : "";
    return (
      option && (
        <g key={point} transform={`translate(${x} ${y})${badge}`}>
          <Tint option={option} />
        </g>
      )
    );
  });
  return { scene, note, children: <g class="tints">{tints}</g> };
}

export function verdictText({ verdict, distance: { moves, certainty } }: Option): string {
  const counted = verdict === "exact.win" && moves > 1;
  return counted ? t(`worth.${certainty}.winIn`, { count: moves }) : t(`worth.${verdict}`);
}

export function trapText({ trap: { losing, replies, certainty } }: Option): string {
  return losing > 0 ? t(`trap.${certainty}`, { count: losing, replies }) : "";
}

/** Win, draw and loss differ in shape as well as colour. A draw is a dial of the replies that lose. */
function Tint({ option: { verdict, trap, distance } }: { option: Option }) {
  const result = likelyResult(verdict);
  const share = trap.losing / Math.max(trap.replies, 1);
  return (
    <g class={result}>
      <circle r={{ win: 33, draw: share > 0 ? 30 : 19, loss: 19 }[result]} />
      {result === "loss" && <path d="M-7-7L7 7M7-7L-7 7" />}
      {result === "win" &&
        (distance.moves > 1 ? (
          <text y="13">{distance.moves}</text>
        ) : (
          <path d="M-14 1l10 10l18-21" />
        ))}
      {share > 0 && (
        <circle
          class="dial"
          r="13"
          pathLength={1}
          stroke-dasharray={`${share} 1`}
          transform="rotate(-90)"
        />
      )}
    </g>
  );
}

/** A tint at the size of a letter. */
export function Swatch({ option }: { option: Option }) {
  return (
    <svg class="tints swatch" viewBox="-36 -36 72 72" aria-hidden="true">
      <Tint option={option} />
    </svg>
  );
}
