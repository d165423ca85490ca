import { useMemo } from "preact/hooks";
import type { Variant } from "../../go/protocol";
import { field, frame, geometries, size } from "../geometry";
import { Slab } from "./Slab";
import { shownSet } from "./shown";
import { Wood } from "./Wood";

/** The empty board, lit from the top left. It has a layer to itself, so it is painted once. */
export function Surface({ variant }: { variant: Variant }) {
  const Drawn = { wood: Wood, stone: Slab, plain: Plain }[shownSet.value];
  return useMemo(
    () => (
      <svg class="surface" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
        <Drawn variant={variant} />
      </svg>
    ),
    [Drawn, variant],
  );
}

function Plain({ variant }: { variant: Variant }) {
  const { lines, spots } = geometries[variant];
  return (
    <>
      <rect width={size} height={size} />
      <rect x={frame} y={frame} width={field} height={field} rx="6" fill="#fff" />
      <path d={lines} stroke="#000" stroke-width="13" />
      {[...spots].map(([point, { x, y }]) => (
        <circle key={point} cx={x} cy={y} r="19" />
      ))}
    </>
  );
}
