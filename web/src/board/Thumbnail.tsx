import "./thumbnail.css";
import type { ComponentChildren } from "preact";
import type { Color, Point, Variant } from "../go/protocol";
import { geometries, size, spotOf } from "./geometry";
import { colors } from "./scene";

type Pictured = { variant: Variant } & Record<Color, { board: Point[] }>;

/** A small, plain picture of a position, cheap enough for every row of a list. */
export function Thumbnail({ scene, children }: { scene: Pictured; children?: ComponentChildren }) {
  const { lines, pitch } = geometries[scene.variant];
  return (
    <svg class="thumbnail" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path d={lines} />
      {colors.flatMap((color) =>
        scene[color].board.map((point) => {
          const { x, y } = spotOf(scene.variant, point);
          return <circle key={point} class={color} cx={x} cy={y} r={0.48 * pitch} />;
        }),
      )}
      {children}
    </svg>
  );
}
