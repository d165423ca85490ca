import "./tray.css";
import { boardPlans, type Color, type Scene } from "../go/protocol";
import { t } from "../messages";
import { Stone } from "./Stone";
import { colors, other } from "./scene";

interface Props {
  scene: Scene;
  /** Whether the mover has picked a stone up from it. */
  held: boolean;
  onPress: (event: PointerEvent, well: Color) => void;
}

/**
 * A well for each side, with a slot for each stone. The hand fills it from one end and the stones
 * that the side has taken from the other. They meet only in Lasker morris, and then get more slots.
 */
export function Tray({ scene, held, onPress }: Props) {
  const filled = colors.map((color) => scene[color].hand + scene[other(color)].lost);
  const slots = Math.max(boardPlans[scene.variant].stones, ...filled);
  return (
    <div class="tray" style={{ "--slots": slots }}>
      {colors.map((color) => {
        const [{ hand }, taken] = [scene[color], scene[other(color)].lost];
        return (
          <div
            key={color}
            class={color !== scene.turn ? "well" : held ? "well own held" : "well own"}
            data-hand={color}
            role="img"
            aria-label={t("tray.well", { color: t(`color.${color}`), hand, taken })}
            onPointerDown={(event) => onPress(event, color)}
          >
            <div class="slots">
              {Array.from({ length: slots }, (_, slot) => {
                const holds = slot < hand ? "in-hand" : slot >= slots - taken ? "taken" : "";
                return (
                  <span key={slot} class={`slot ${holds} ${slot === hand - 1 ? "next" : ""}`}>
                    {holds && <Stone color={holds === "taken" ? other(color) : color} />}
                  </span>
                );
              })}
            </div>
          </div>
        );
      })}
    </div>
  );
}
