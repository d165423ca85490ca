import { useListener } from "./listener";

/** Has the arrow keys step through a game, unless the board or a field has taken them. */
export function useArrowKeys(step: (by: number) => void): void {
  useListener("keydown", ({ key, target, defaultPrevented, altKey }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const typing = target instanceof Element && target.closest("input, textarea, select");
    if (by && !defaultPrevented && !altKey && !typing) step(by);
  });
}
