import "../../board/board.css";
import "./still-life.css";
import { size, spotOf } from "../../board/geometry";
import { Stone } from "../../board/Stone";
import { colors } from "../../board/scene";
import { Wood } from "../../board/Wood";
import type { Color, Point, Variant } from "../../go/protocol";

export const arrangements: Record<Variant, Record<Color, Point[]>> = {
  nine: { white: ["b6", "d6", "f6", "c4", "g1"], black: ["a4", "d5", "f4", "d2"] },
  six: { white: ["a5", "c5", "e5", "b2"], black: ["b3", "d3", "c1"] },
  twelve: { white: ["a7", "b6", "c5", "f4", "d1"], black: ["d6", "g7", "e3", "b2"] },
  morabaraba: { white: ["g7", "f6", "e5", "b4", "d2"], black: ["a1", "b2", "d6", "e4"] },
  lasker: { white: ["b6", "d6", "f4"], black: ["b4", "d2", "e5"] },
};

/** A picture of the chosen board. It needs nothing from Go. */
export function StillLife({ variant }: { variant: Variant }) {
  return (
    <div class="still-life" aria-hidden="true">
      <div class={`board ${variant}`}>
        <Wood variant={variant} />
        <div class="pieces">
          {colors.flatMap((color) =>
            arrangements[variant][color].map((point) => {
              const { x, y } = spotOf(variant, point);
              return (
                <span
                  key={point}
                  style={{ left: `${(100 * x) / size}%`, top: `${(100 * y) / size}%` }}
                >
                  <Stone color={color} />
                </span>
              );
            }),
          )}
        </div>
      </div>
    </div>
  );
}
