import type { RefObject } from "preact";
import { useContext, useEffect, useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import type { Move, Point, Scene } from "../go/protocol";
import type { Spot } from "./geometry";
import { type Dropped, showBeginning, showChange, survey } from "./animations";
import { SpeakerContext } from "./sound";

export interface Changes {
  /** Is told where a dragged stone is let go, so that the stone moves on from there. */
  letGo: (from: Point, at: Spot) => void;
  /** Starts to show a move that was tapped, if the scene offers it, ahead of the scene that follows. */
  begin: (move: Move) => Animation | undefined;
}

/** Has each change of a board's scene seen and heard. */
export function useChanges(set: RefObject<HTMLElement | null>, scene: Scene): Changes {
  const speaker = useContext(SpeakerContext);
  const shown = useRef(scene);
  const dropped = useRef<Dropped | undefined>(undefined);
  const begun = useRef<Animation | undefined>(undefined);
  const surveyed = useRef(survey(null));

  useLayoutEffect(() => {
    const before = shown.current;
    if (set.current && (before !== scene || dropped.current)) {
      const since = begun.current?.playState === "running" ? begun.current.startTime : null;
      const millis = showChange(
        set.current,
        surveyed.current,
        [before, scene],
        dropped.current,
        since,
      );
      begun.current?.cancel();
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

  const [, redraw] = useReducer((count: number) => count + 1, 0);
  return useMemo(
    () => ({
      letGo(from, at) {
        dropped.current = { from, at };
        redraw(undefined);
      },
      begin(move) {
        if (!set.current || dropped.current) return undefined;
        begun.current = showBeginning(set.current, surveyed.current, shown.current, move);
        return begun.current;
      },
    }),
    [set],
  );
}
