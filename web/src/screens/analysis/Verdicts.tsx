import { geometries } from "../../board/geometry";
import type { Analysis, Move, Point, Scene, Worth } from "../../go/protocol";
import { t } from "../../messages";

/** The worth of the best move that goes on with a point: by taking it, moving to it or picking it up. */
export function worthAt(
  found: Analysis,
  scene: Scene,
  selected: Point | null,
  point: Point,
): Worth | undefined {
  const goesOn = ({ from, to, take }: Move) => {
    if (scene.takeable.length > 0) return take === point;
    return from === (selected ?? "") ? to === point : !selected && from === point;
  };
  return found.options.find(({ move }) => goesOn(move))?.worth;
}

interface Props {
  found: Analysis;
  scene: Scene;
  selected: Point | null;
}

/** A label on every point that the side to move can choose next. */
export function Verdicts({ found, scene, selected }: Props) {
  return (
    <g class="verdicts">
      {[...geometries[scene.variant].spots].map(([point, { x, y }]) => {
        const worth = worthAt(found, scene, selected, point);
        return (
          worth && (
            <g key={point} class={worth} transform={`translate(${x} ${y})`}>
              <rect x="-49" y="-23" width="98" height="46" rx="23" />
              <Label text={t(`worth.${worth}`)} />
            </g>
          )
        );
      })}
    </g>
  );
}

/** A long word is narrowed to fit. */
function Label({ text }: { text: string }) {
  return (
    <text y="10.5" textLength={text.length > 4 ? 82 : undefined} lengthAdjust="spacingAndGlyphs">
      {text}
    </text>
  );
}

/** Every move in a list, best first. */
export function Options({
  found,
  onPlay,
}: {
  found: Analysis | null;
  onPlay: (move: Move) => void;
}) {
  return (
    <nav class="options-list" aria-label={t("analysis.options")}>
      {found?.options.map(({ move, name, worth }) => (
        <button key={name} type="button" onClick={() => onPlay(move)}>
          {name} <b class={worth}>{t(`worth.${worth}`)}</b>
        </button>
      ))}
    </nav>
  );
}
