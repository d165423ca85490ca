import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Router } from "./router";
import type { VisitState } from "./visits";

export const RouterContext = createContext<Router | null>(null);

export function useRouter(): Router {
  const router = useContext(RouterContext);
  if (!router) throw new Error("a screen needs a router");
  return router;
}

/** The state of the visit during which the component was made, even once the next has begun. */
function useOwnVisit(): VisitState {
  const router = useRouter();
  return useState(() => router.visit.state)[0];
}

/** `useState` for a value that Back, Forward and a reload bring back. JSON must be able to hold it. */
export function useVisitState<Value>(name: string, initial: Value) {
  const state = useOwnVisit();
  const [value, setValue] = useState(() => {
    state[name] ??= initial;
    return state[name] as Value;
  });
  const set = (next: Value) => {
    state[name] = next;
    setValue(next);
  };
  return [value, set] as const;
}

/**
 * Scrolls to where the player left this screen. Parts of it may arrive later and push the rest down,
 * so the place is held until the player does something.
 */
export function useScrollRestoration(): void {
  const state = useOwnVisit();
  useLayoutEffect(() => {
    const place = state.scroll;
    if (place === undefined) return undefined;
    scrollTo(0, place);
    const growth = new ResizeObserver(() => scrollTo(0, place));
    for (const page of document.querySelectorAll("main")) growth.observe(page);
    const holding = new AbortController();
    holding.signal.onabort = () => growth.disconnect();
    for (const type of ["pointerdown", "wheel", "keydown"]) {
      addEventListener(type, () => holding.abort(), { capture: true, signal: holding.signal });
    }
    return () => holding.abort();
  }, [state]);
}
