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

/** How many slots each well has: one for each stone, and in Lasker morris sometimes more. */
export function slotCount(scene: Scene): number {
  const filled = colors.map((color) => scene[color].hand + scene[other(color)].lost);
  return Math.max(boardPlans[scene.variant].stones, ...filled);
}

/** A well for each side. The hand fills it from one end, and the stones that it has taken from the other. */
export function Tray({ scene, gestures, onPress }: Props) {
  const slots = slotCount(scene);
  const held = gestures.selected.value === hand ? "held" : "";
  return (
    <div class="tray" style={{ "--slots": slots }}>
      {colors.map((color) => {
        const counts = { hand: scene[color].hand, taken: scene[other(color)].lost };
        return (
          <div
            key={color}
            class={color === scene.turn ? `well own ${held}` : "well"}
            data-hand={color}
            role="img"
            aria-label={t("tray.well", { color: t(`color.${color}`), ...counts })}
            onPointerDown={(event) => onPress(event, color)}
          >
            <Slots color={color} slots={slots} {...counts} />
          </div>
        );
      })}
    </div>
  );
}

interface SlotsProps {
  color: Color;
  slots: number;
  hand: number;
  taken: number;
  /** Whether the hand's top stone says how many there are. */
  numbered?: boolean;
}

/** The stones in one well. */
export function Slots({ color, slots, hand, taken, numbered }: SlotsProps) {
  const stones = useMemo(
    () =>
      Array.from({ length: slots }, (_, slot) => {
        const holds = slot < hand ? "in-hand" : slot >= slots - taken ? "taken" : "";
        const next = slot === hand - 1;
        return (
          <span key={slot} class={`slot ${holds} ${next ? "next" : ""}`}>
            {holds && <Stone color={holds === "taken" ? other(color) : color} />}
            {numbered && next && <b>{hand}</b>}
          </span>
        );
      }),
    [color, slots, hand, taken, numbered],
  );
  return <div class="slots">{stones}</div>;
}
