import { useLayoutEffect, useRef } from "preact/hooks";
import type { Color, Variant } from "../go/protocol";
import { type Spot, spotOf } from "./geometry";
import type { Gestures } from "./gestures";
import { Stone } from "./Stone";

interface Props {
  gestures: Gestures;
  variant: Variant;
  color: Color;
  /** Gives the length of one of the board's units, in pixels. */
  unit: () => number;
}

/**
 * The dragged stone, and a light on the point where it would land. Both are always in the document,
 * and a drag only changes their styles, so that a slow phone keeps up.
 */
export function DraggedStone({ gestures, variant, color, unit }: Props) {
  const stone = useRef<HTMLSpanElement>(null);
  const landing = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const put = (element: HTMLElement | null, spot: Spot | null) => {
      if (!element) return;
      element.style.opacity = spot ? "1" : "0";
      if (spot) element.style.transform = `translate(${spot.x * unit()}px, ${spot.y * unit()}px)`;
    };
    // The place that the stone left is marked directly, since rendering would cost a frame.
    let source: Element | null | undefined;
    const stops = [
      gestures.dragging.subscribe((dragging) => {
        if (dragging) source = stone.current?.closest(".set")?.querySelector(".selected, .held");
        source?.toggleAttribute("data-lifted", dragging);
      }),
      gestures.dragPosition.subscribe((spot) => put(stone.current, spot)),
      gestures.dropTarget.subscribe((to) => put(landing.current, to ? spotOf(variant, to) : null)),
    ];
    return () => {
      for (const stop of stops) stop();
      source?.removeAttribute("data-lifted");
    };
  }, [gestures, variant, unit]);
  return (
    <>
      <span ref={landing} class="landing" />
      <span ref={stone} class="carried">
        <Stone color={color} />
      </span>
    </>
  );
}
