import { useLayoutEffect } from "preact/hooks";

/** Has the arrow keys step through a game, unless the board or a field has taken them. */
export function useArrowKeys(step: (by: number) => void): void {
  // A key may come before the next paint, and must not be given to an earlier `step`.
  useLayoutEffect(() => {
    const onKey = ({ key, target, defaultPrevented, altKey }: KeyboardEvent) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const typing = target instanceof Element && target.closest("input, textarea, select");
      if (by && !defaultPrevented && !altKey && !typing) step(by);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
