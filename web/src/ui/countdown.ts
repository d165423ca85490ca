import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Clock } from "../browser/clock";

/** Renders again when the time `left` has run down to the next multiple of `step`, in milliseconds. */
export function useCountdown(clock: Clock, left: number, step: number): void {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => (left > 0 ? clock.after(left % step || step, () => tick(0)) : undefined));
}
