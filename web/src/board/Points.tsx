import "./points.css";
import { useState } from "preact/hooks";
import type { Color, Point, Variant } from "../go/protocol";
import { t } from "../messages";
import { geometries, type Spot, size, spotOf, towards } from "./geometry";
import type { GestureProps, Gestures } from "./gestures";
import { Stone } from "./Stone";
import { stoneAt, targets } from "./scene";

export interface Highlights {
  /** Points to draw the eye to. */
  marked?: readonly Point[];
  /** The points of the mill that a sentence calls "the marked mill", if there is one. */
  markedMill?: readonly Point[];
  /** Gives a hint to place an arrow too, from the hands in the middle of a bare board. */
  arrowFromHand?: boolean;
  /** What a screen reader adds to a point's name, given the stone that is picked up. */
  note?: (point: Point, selected: Point | null) => string | undefined;
}

interface Props extends Highlights, Pick<GestureProps, "scene" | "hint"> {
  gestures: Gestures;
}

const arrows: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The marks that a screen reader names. */
const announced = ["selected", "reachable", "takeable", "hinted", "inMarkedMill"] as const;

/** One button for each point. Together they are one tab stop, and the arrow keys move between them. */
export function Points({ scene, hint, marked, markedMill, note, gestures }: Props) {
  const { spots } = geometries[scene.variant];
  const [focused, setFocused] = useState<Point>("");
  const tabStop = spots.has(focused) ? focused : [...spots.keys()][0];
  const selected = gestures.selected.value;
  const lists = {
    selected: [selected],
    movable: scene.targets.map(({ from }) => from),
    reachable: targets(scene, selected),
    takeable: scene.takeable,
    hinted: hint ? [hint.from, hint.to, hint.take] : [],
    marked,
    inMarkedMill: markedMill,
    milled: scene.mills.flat(),
    last: [scene.last.to],
  };
  const marks = new Map<unknown, string>();
  for (const [mark, points] of Object.entries(lists))
    for (const point of new Set<unknown>(points))
      marks.set(point, `${marks.get(point) ?? ""} ${mark}`);
  return (
    <>
      {[...spots.keys()].map((point) => (
        <PointButton
          key={point}
          variant={scene.variant}
          point={point}
          stone={stoneAt(scene, point)}
          ghost={point === scene.last.take && scene.turn}
          marks={marks.get(point) ?? ""}
          note={note?.(point, selected)}
          tabStop={point === tabStop}
          onFocus={setFocused}
        />
      ))}
    </>
  );
}

interface ButtonProps {
  variant: Variant;
  point: Point;
  stone: Color | undefined;
  /** The colour of the stone that was just taken from it. */
  ghost: Color | false;
  /** Its classes, each after a space. */
  marks: string;
  note: string | undefined;
  tabStop: boolean;
  onFocus: (point: Point) => void;
}

/** Preact renders a component that reads a signal only when a prop changes, so all are plain values. */
function PointButton({ variant, point, stone, ghost, marks, note, tabStop, onFocus }: ButtonProps) {
  const { x, y } = spotOf(variant, point);
  const words = announced.filter((mark) => marks.includes(mark)).map((mark) => t(`point.${mark}`));
  const label = [point, t(`point.${stone ?? "empty"}`), ...words, note].filter(Boolean).join(", ");
  const moveFocus = (event: KeyboardEvent) => {
    const direction = arrows[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    (event.currentTarget as Element).parentElement
      ?.querySelector<HTMLElement>(`[data-point="${towards(variant, point, direction)}"]`)
      ?.focus();
  };
  return (
    <button
      type="button"
      class={`point${marks}`}
      style={{ left: `${(100 * x) / size}%`, top: `${(100 * y) / size}%` }}
      data-point={point}
      data-stone={stone}
      aria-label={label}
      tabIndex={tabStop ? 0 : -1}
      onFocus={() => onFocus(point)}
      onKeyDown={moveFocus}
    >
      {stone && <Stone color={stone} />}
      {ghost && (
        <span class="ghost">
          <Stone color={ghost} />
        </span>
      )}
      {marks.includes("hinted") && <span class="hint-ring" />}
    </button>
  );
}
