import type { RefObject } from "preact";
import { useContext, useEffect, useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import type { Move, Point, Scene } from "../go/protocol";
import { useListener } from "../ui/listener";
import { animateChange, animateMoveStart, type Dropped, measure } from "./animations";
import type { Spot } from "./geometry";
import { SpeakerContext } from "./sound";

export type Transitions = ReturnType<typeof useTransitions>;

/** Animates each change of a board's scene, and plays its sound. */
export function useTransitions(root: RefObject<HTMLElement | null>, scene: Scene) {
  const speaker = useContext(SpeakerContext);
  const shown = useRef(scene);
  const dropped = useRef<Dropped | undefined>(undefined);
  const started = useRef<Animation | undefined>(undefined);
  const layout = useRef(measure(null));

  useLayoutEffect(() => {
    const before = shown.current;
    if (root.current && (before !== scene || dropped.current)) {
      const startTime = started.current?.playState === "running" ? started.current.startTime : null;
      const millis = animateChange(
        root.current,
        layout.current,
        [before, scene],
        dropped.current,
        startTime,
      );
      started.current?.cancel();
      speaker?.soundChange(before, scene, millis);
    }
    shown.current = scene;
    dropped.current = undefined;
  });
  const remeasure = () => {
    layout.current = measure(root.current);
  };
  useEffect(remeasure, [root, scene]);
  useListener("resize", remeasure);

  const [, redraw] = useReducer((count: number) => count + 1, 0);
  return useMemo(
    () => ({
      /** Notes where a dragged stone was dropped, so that its animation starts there. */
      onDrop(from: Point, at: Spot) {
        dropped.current = { from, at };
        redraw(undefined);
      },
      /** Starts to animate a tapped move, if it is legal, before the next scene arrives. */
      startMove(move: Move) {
        if (!root.current || dropped.current) return undefined;
        started.current = animateMoveStart(root.current, layout.current, shown.current, move);
        return started.current;
      },
    }),
    [root],
  );
}
