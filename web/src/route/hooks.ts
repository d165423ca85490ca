import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Router, Visit } from "./router";

export const RouterContext = createContext<Router | null>(null);

export function useRouter(): Router {
  const router = useContext(RouterContext);
  if (!router) throw new Error("a screen needs a router");
  return router;
}

/** The notes of the visit during which the component was made. */
function useNotes(): Visit["notes"] {
  const router = useRouter();
  return useState(() => router.visit.notes)[0];
}

/** `useState` for a value that Back, Forward and a reload bring back. JSON must be able to hold it. */
export function useNoted<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const notes = useNotes();
  const [value, setValue] = useState(() => {
    notes[name] ??= initial;
    return notes[name] as Value;
  });
  const set = (next: Value) => {
    notes[name] = next;
    setValue(next);
  };
  return [value, set];
}

/**
 * Scrolls to where the player left this screen. Parts of it may arrive later and push the rest down,
 * so the place is held until the player does something.
 */
export function useNotedScroll(): void {
  const notes = useNotes();
  useLayoutEffect(() => {
    const place = notes.scroll;
    if (place === undefined) return undefined;
    scrollTo(0, place);
    const growth = new ResizeObserver(() => scrollTo(0, place));
    for (const page of document.querySelectorAll("main")) growth.observe(page);
    const held = new AbortController();
    held.signal.onabort = () => growth.disconnect();
    for (const type of ["pointerdown", "wheel", "keydown"]) {
      addEventListener(type, () => held.abort(), { capture: true, signal: held.signal });
    }
    return () => held.abort();
  }, [notes]);
}
