import type { Scene } from "../go/protocol";
import { t } from "../messages";
import { Stone } from "./Stone";
import { colors } from "./scene";

/** The stones in hand, in the middle of a board that has no tray. */
export function Hands({ scene }: { scene: Scene }) {
  const [white, black] = [scene.white.hand, scene.black.hand];
  if (white + black === 0) return null;
  return (
    <div class="hands" role="img" aria-label={t("analysis.hands", { white, black })}>
      {colors.map((color) => (
        <span key={color} class={color}>
          <Stone color={color} />
          <b>{scene[color].hand}</b>
        </span>
      ))}
    </div>
  );
}
