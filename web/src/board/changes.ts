import type { RefObject } from "preact";
import { useCallback, useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Point, Scene } from "../go/protocol";
import type { Spot } from "./geometry";
import { type Dropped, showChange, survey } from "./motion";
import { SpeakerContext } from "./sound";

/**
 * Has each change of a board's scene seen and heard. It returns a function to be told where a
 * dragged stone is let go, so that the stone moves on from there.
 */
export function useChanges(
  set: RefObject<HTMLElement | null>,
  scene: Scene,
): (from: Point, at: Spot) => void {
  const speaker = useContext(SpeakerContext);
  const shown = useRef(scene);
  const dropped = useRef<Dropped | undefined>(undefined);
  const surveyed = useRef(survey(null));

  useLayoutEffect(() => {
    const before = shown.current;
    if (set.current && (before !== scene || dropped.current)) {
      const millis = showChange(set.current, surveyed.current, [before, scene], dropped.current);
      speaker?.soundChange(before, scene, millis);
    }
    shown.current = scene;
    dropped.current = undefined;
  });
  useEffect(() => {
    const measure = () => {
      surveyed.current = survey(set.current);
    };
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, [set, scene]);

  return useCallback((from, at) => {
    dropped.current = { from, at };
  }, []);
}
