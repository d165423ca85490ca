import "./points.css";
import { useState } from "preact/hooks";
import type { Move, Point, Scene } from "../go/protocol";
import { t } from "../messages";
import { geometries, type Spot, size, spotsOf, towards } from "./geometry";
import { Stone } from "./Stone";
import { stoneAt, targets } from "./scene";

export interface Highlights {
  /** A move to ring in gold. Any of its points may be "". */
  hint?: Move | null;
  /** Points to draw the eye to. */
  marked?: readonly Point[];
  /** What a screen reader adds to a point's name, given the stone that is picked up. */
  note?: (point: Point, selected: Point | null) => string | undefined;
}

interface Props extends Highlights {
  scene: Scene;
  selected: Point | null;
}

const arrows: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The marks that a screen reader names. */
const spoken = ["selected", "reachable", "takeable", "hinted"] as const;

/** One button for each point. Together they are one tab stop, and the arrow keys move between them. */
export function Points({ scene, hint, marked, note, selected }: Props) {
  const { spots } = geometries[scene.variant];
  const [focused, setFocused] = useState<Point>("");
  const tabStop = spots.has(focused) ? focused : [...spots.keys()][0];
  const reachable = targets(scene, selected);
  const hinted = hint ? [hint.from, hint.to, hint.take] : [];
  const milled = scene.mills.flat();

  const walk = (event: KeyboardEvent, from: Point) => {
    const direction = arrows[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    const to = towards(scene.variant, from, direction);
    (event.currentTarget as Element).parentElement
      ?.querySelector<HTMLElement>(`[data-point="${to}"]`)
      ?.focus();
  };

  return (
    <>
      {spotsOf(scene.variant).map(([point, { x, y }]) => {
        const stone = stoneAt(scene, point);
        const text = note?.(point, selected);
        const is = {
          selected: point === selected,
          movable: targets(scene, point).length > 0,
          reachable: reachable.includes(point),
          takeable: scene.takeable.includes(point),
          hinted: hinted.includes(point),
          marked: marked?.includes(point),
          milled: milled.includes(point),
          last: point === scene.last.to,
        };
        const marks = Object.entries(is).flatMap(([mark, on]) => (on ? [mark] : []));
        const words = spoken.filter((mark) => is[mark]).map((mark) => t(`point.${mark}`));
        return (
          <button
            key={point}
            type="button"
            class={["point", ...marks].join(" ")}
            style={{ left: `${(100 * x) / size}%`, top: `${(100 * y) / size}%` }}
            data-point={point}
            data-stone={stone}
            aria-label={[
              point,
              t(`point.${stone ?? "empty"}`),
              ...words,
              ...(text ? [text] : []),
            ].join(", ")}
            tabIndex={point === tabStop ? 0 : -1}
            onFocus={() => setFocused(point)}
            onKeyDown={(event) => walk(event, point)}
          >
            {stone && <Stone color={stone} />}
            {point === scene.last.take && (
              <span class="ghost">
                <Stone color={scene.turn} />
              </span>
            )}
            {is.hinted && <span class="hint-ring" />}
          </button>
        );
      })}
    </>
  );
}
