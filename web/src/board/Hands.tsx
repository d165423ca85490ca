import type { Scene } from "../go/protocol";
import { t } from "../messages";
import { colors } from "./scene";
import { Slots, slotCount } from "./Tray";

/**
 * The tray in small, in the middle of a board that has no room for it outside. Its stones lie too
 * close to be counted, so the top one bears their number.
 */
export function Hands({ scene }: { scene: Scene }) {
  const [white, black] = [scene.white.hand, scene.black.hand];
  if (white + black === 0) return null;
  return (
    <div
      class="tray hands"
      style={{ "--slots": slotCount(scene) }}
      role="img"
      aria-label={t("analysis.hands", { white, black })}
    >
      {colors.map((color) => (
        <div key={color} class={`well ${color}`}>
          <Slots
            color={color}
            slots={slotCount(scene)}
            hand={scene[color].hand}
            taken={0}
            numbered
          />
        </div>
      ))}
    </div>
  );
}
