import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Color } from "../protocol";
import type { Spot } from "./geometry";
import { Stone } from "./Stone";

interface Props {
  at: ReadonlySignal<Spot | null>;
  /** The length of one of the board's units, in pixels. */
  unit: number;
  color: Color;
}

/** The dragged stone. It follows the pointer without being drawn again, so that a slow phone keeps up. */
export function Carried({ at, unit, color }: Props) {
  const stone = useRef<HTMLSpanElement>(null);
  useLayoutEffect(
    () =>
      at.subscribe((spot) => {
        if (!spot || !stone.current) return;
        stone.current.style.transform = `translate(${spot.x * unit}px, ${spot.y * unit}px)`;
      }),
    [at, unit],
  );
  return (
    <span ref={stone} class="carried">
      <Stone color={color} />
    </span>
  );
}
