/** The verdict on each move, as a coloured mark on the board (a tint) and in words. */
import { spotsOf } from "../../board/geometry";
import { stoneAt } from "../../board/scene";
import type { Move, Option, Point, Scene } from "../../go/protocol";
import { t } from "../../messages";
import { likelyResult } from "../../session/reasons";

interface Props {
  /** Best first. */
  options: Option[];
  scene: Scene;
  selected: Point | null;
}

/** The best move that a tap on a point leads to, by taking its stone, moving there or picking it up. */
function optionAt({ options, scene, selected }: Props, point: Point): Option | undefined {
  const usesPoint = ({ from, to, take }: Move) => {
    if (scene.takeable.length > 0) return take === point;
    return from === (selected ?? "") ? to === point : !selected && from === point;
  };
  return options.find(({ move }) => usesPoint(move));
}

export function verdictText({ verdict, distance: { moves, certainty } }: Option): string {
  const counted = verdict === "exact.win" && moves > 1;
  return counted ? t(`worth.${certainty}.winIn`, { count: moves }) : t(`worth.${verdict}`);
}

export function trapText({ trap: { losing, replies, certainty } }: Option): string {
  return losing > 0 ? t(`trap.${certainty}`, { count: losing, replies }) : "";
}

/** What a screen reader says of a point. */
export function spokenVerdict(props: Props, point: Point): string | undefined {
  const option = optionAt(props, point);
  return option && [verdictText(option), trapText(option)].filter(Boolean).join(", ");
}

/** A tint on every point that the side to move can choose next. On a stone it is a badge. */
export function Tints(props: Props) {
  return (
    <g class="tints">
      {[...spotsOf(props.scene.variant)].map(([point, { x, y }]) => {
        const option = optionAt(props, point);
        const badge = stoneAt(props.scene, point) ? " translate(34 -34) scale(0.8)" : "";
        return (
          option && (
            <g key={point} transform={`translate(${x} ${y})${badge}`}>
              <Tint option={option} />
            </g>
          )
        );
      })}
    </g>
  );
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
