/** What the analysis board draws over its stones. The list beside it shows each mark with its meaning. */
import type { ComponentChildren } from "preact";
import { type Spot, spotOf, spotsOf } from "../../board/geometry";
import { MoveArrow } from "../../board/MoveArrow";
import { other, stoneAt } from "../../board/scene";
import { Tint, verdictText } from "../../features/verdicts/tints";
import type { Analysis, Color, Move, Point, Scene } from "../../go/protocol";
import { t } from "../../messages";

/** The corners of a point, for marks that must leave its middle in view. */
const corners: Spot[] = [
  { x: 38, y: -38 },
  { x: -38, y: -38 },
  { x: 38, y: 38 },
  { x: -38, y: 38 },
];

interface Mark {
  point: Point;
  shape: ComponentChildren;
}

/**
 * The board's properties for an analysis: the suggestions by number, the replies that their traps wait
 * for, and once the list is `unfolded` a tint for every other choice. Screen readers get every verdict.
 */
export function markedBoard(
  analysis: Analysis,
  scene: Scene,
  selected: Point | null,
  unfolded: boolean,
) {
  const { suggestions, others } = analysis;
  const taking = scene.takeable.length > 0;
  /** The point to tap next for a move: the stone to take, where to go, or the stone to pick up. */
  const nextTap = ({ from, to, take }: Move) => {
    if (taking) return take;
    if (from === (selected ?? "")) return to;
    return selected ? "" : from;
  };
  const options = [...suggestions, ...others];
  const placeAt = (point: Point) =>
    options.findIndex((it) => [it.move, ...it.twins].some((move) => nextTap(move) === point));
  const note = (point: Point) => {
    const place = placeAt(point);
    const rank = suggestions[place] ? `${t("advice.rank", { rank: place + 1 })}, ` : "";
    return options[place] && rank + verdictText(options[place]);
  };

  const shown = suggestions
    .map((it, i) => ({ ...it, rank: i + 1 }))
    .filter((it) => nextTap(it.move));
  const ranks = shown.map(({ move, rank }) => ({
    point: taking ? move.take : move.to,
    shape: <Rank rank={rank} />,
  }));
  const replies = new Set(shown.flatMap(({ trap }) => (trap ? trap.reply.to : [])));
  const traps = [...replies].map((point) => {
    const ranks = shown.filter(({ trap }) => trap?.reply.to === point).map(({ rank }) => rank);
    return { point, shape: <LosingReply color={other(scene.turn)} ranks={ranks} /> };
  });
  const tints = [...spotsOf(scene.variant).keys()].flatMap((point) => {
    const option = unfolded && !ranks.some((it) => it.point === point) && options[placeAt(point)];
    return option ? { point, shape: <Tint option={option} /> } : [];
  });
  return {
    note,
    markedMill: suggestions[0]?.advice.cause?.mill ?? [],
    children: (
      <g class="tints">
        {!taking &&
          shown.map(
            ({ name, move }) => move.from && <Arrow key={name} scene={scene} move={move} />,
          )}
        {arrange([...ranks, ...tints, ...traps], scene)}
      </g>
    ),
  };
}

/** The first mark on an empty point takes its middle. Any other is smaller, and takes a corner. */
function arrange(marks: Mark[], scene: Scene) {
  return marks.map(({ point, shape }, i) => {
    const earlier = marks.slice(0, i).filter((it) => it.point === point).length;
    const corner = corners[stoneAt(scene, point) ? earlier : earlier - 1];
    const { x, y } = spotOf(scene.variant, point);
    const aside = corner ? ` translate(${corner.x} ${corner.y}) scale(0.8)` : "";
    return (
      <g key={`${point} ${earlier}`} data-mark={point} transform={`translate(${x} ${y})${aside}`}>
        {shape}
      </g>
    );
  });
}

/** It runs from the rim of the stone to that of the number where it goes. */
function Arrow({ scene: { variant }, move }: { scene: Scene; move: Move }) {
  const [from, to] = [spotOf(variant, move.from), spotOf(variant, move.to)];
  return <MoveArrow class="arrow" from={from} to={to} gaps={[30, 34]} width={12} />;
}

/** A suggestion's number. */
export function Rank({ rank }: { rank: number }) {
  return (
    <g class="rank">
      <circle r="33" />
      <text y="15">{rank}</text>
    </g>
  );
}

/** A stone of the opponent's, crossed out, with the numbers of the suggestions that it would answer. */
export function LosingReply({ color, ranks = [] }: { color: Color; ranks?: number[] }) {
  return (
    <g class={`losing-reply ${color}`}>
      <circle r="30" />
      <path d="M-12-12L12 12M12-12L-12 12" />
      {ranks.map((rank, i) => (
        <g key={rank} transform={`translate(${30 - 40 * (ranks.length - 1 - i)} 36) scale(0.6)`}>
          <Rank rank={rank} />
        </g>
      ))}
    </g>
  );
}
