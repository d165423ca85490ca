import "./board.css";
import "./board-preview.css";
import { boardPlans, type Color, type Point, type Variant } from "../go/protocol";
import { Stone } from "./Stone";
import { colors } from "./scene";
import { Surface } from "./sets/Surface";

export const arrangements: Record<Variant, Record<Color, Point[]>> = {
  nine: { white: ["b6", "d6", "f6", "c4", "g1"], black: ["a4", "d5", "f4", "d2"] },
  six: { white: ["a5", "c5", "e5", "b2"], black: ["b3", "d3", "c1"] },
  twelve: { white: ["a7", "b6", "c5", "f4", "d1"], black: ["d6", "g7", "e3", "b2"] },
  morabaraba: { white: ["g7", "f6", "e5", "b4", "d2"], black: ["a1", "b2", "d6", "e4"] },
  lasker: { white: ["b6", "d6", "f4"], black: ["b4", "d2", "e5"] },
};

/** A picture of the chosen board. It is prerendered, so it uses neither Go nor a `style` attribute. */
export function BoardPreview({ variant }: { variant: Variant }) {
  const { points } = boardPlans[variant];
  return (
    <div class="board-preview" aria-hidden="true">
      <div class={`board ${variant}`}>
        <Surface variant={variant} />
        <div class="pieces">
          {points.map(([point, file, rank]) => {
            const color = colors.find((color) => arrangements[variant][color].includes(point));
            return (
              color && (
                <span key={point} class={`file-${file} rank-${rank}`}>
                  <Stone color={color} />
                </span>
              )
            );
          })}
        </div>
      </div>
    </div>
  );
}
