/** The worth of each move: as tints on the board, and in words. */
import { spotsOf } from "../../board/geometry";
import { stoneAt } from "../../board/scene";
import type { Move, Option, Point, Scene } from "../../go/protocol";
import { t } from "../../messages";
import { likeliest } from "../../session/reasons";

interface Props {
  /** Best first. */
  options: Option[];
  scene: Scene;
  selected: Point | null;
}

/** The best move that goes on with a point: by taking it, moving to it or picking it up. */
function optionAt({ options, scene, selected }: Props, point: Point): Option | undefined {
  const goesOn = ({ from, to, take }: Move) => {
    if (scene.takeable.length > 0) return take === point;
    return from === (selected ?? "") ? to === point : !selected && from === point;
  };
  return options.find(({ move }) => goesOn(move));
}

export function worthOf({ verdict, distance: { moves, certainty } }: Option): string {
  const counted = verdict === "exact.win" && moves > 1;
  return counted ? t(`worth.${certainty}.winIn`, { count: moves }) : t(`worth.${verdict}`);
}

export function trapOf({ trap: { losing, replies, certainty } }: Option): string {
  return losing > 0 ? t(`trap.${certainty}`, { count: losing, replies }) : "";
}

/** What a screen reader says of a point. */
export function noteAt(props: Props, point: Point): string | undefined {
  const option = optionAt(props, point);
  return option && [worthOf(option), trapOf(option)].filter(Boolean).join(", ");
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

/** Each worth has its own shape. A draw is a dial, filled by the share of replies that lose. */
function Tint({ option: { verdict, trap, distance } }: { option: Option }) {
  const [worth, share] = [likeliest(verdict), trap.losing / Math.max(trap.replies, 1)];
  return (
    <g class={worth}>
      <circle r={{ win: 33, draw: share > 0 ? 30 : 19, loss: 19 }[worth]} />
      {worth === "loss" && <path d="M-7-7L7 7M7-7L-7 7" />}
      {worth === "win" &&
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
