import "./tray.css";
import { useMemo } from "preact/hooks";
import { boardPlans, type Color, type Scene } from "../go/protocol";
import { t } from "../messages";
import type { Gestures } from "./gestures";
import { Stone } from "./Stone";
import { colors, hand, other } from "./scene";

type OnPress = (event: PointerEvent, color: Color) => void;

interface Props {
  scene: Scene;
  gestures: Gestures;
  onPress: OnPress;
}

/**
 * A well for each side, with a slot for each stone. The hand fills it from one end, and the stones
 * that the side has taken from the other. Only Lasker morris can need extra slots for both.
 */
export function Tray({ scene, gestures, onPress }: Props) {
  const filled = colors.map((color) => scene[color].hand + scene[other(color)].lost);
  const slots = Math.max(boardPlans[scene.variant].stones, ...filled);
  const held = gestures.selected.value === hand ? "held" : "";
  return (
    <div class="tray" style={{ "--slots": slots }}>
      {colors.map((color) => (
        <Well
          key={color}
          color={color}
          state={color === scene.turn ? `own ${held}` : ""}
          slots={slots}
          hand={scene[color].hand}
          taken={scene[other(color)].lost}
          onPress={onPress}
        />
      ))}
    </div>
  );
}

interface WellProps {
  color: Color;
  state: string;
  slots: number;
  hand: number;
  taken: number;
  onPress: OnPress;
}

function Well({ color, state, slots, hand, taken, onPress }: WellProps) {
  const stones = useMemo(
    () =>
      Array.from({ length: slots }, (_, slot) => {
        const holds = slot < hand ? "in-hand" : slot >= slots - taken ? "taken" : "";
        return (
          <span key={slot} class={`slot ${holds} ${slot === hand - 1 ? "next" : ""}`}>
            {holds && <Stone color={holds === "taken" ? other(color) : color} />}
          </span>
        );
      }),
    [color, slots, hand, taken],
  );
  return (
    <div
      class={`well ${state}`}
      data-hand={color}
      role="img"
      aria-label={t("tray.well", { color: t(`color.${color}`), hand, taken })}
      onPointerDown={(event) => onPress(event, color)}
    >
      <div class="slots">{stones}</div>
    </div>
  );
}
