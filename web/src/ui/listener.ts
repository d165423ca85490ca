import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens to the window while a component is on the page, with the listener of its latest render. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  { capture = false } = {},
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listen = (event: WindowEventMap[Type]) => latest.current(event);
    addEventListener(type, listen, capture);
    return () => removeEventListener(type, listen, capture);
  }, [type, capture]);
}
