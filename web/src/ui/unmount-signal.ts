import { useLayoutEffect, useState } from "preact/hooks";

/** A signal that is aborted when the component leaves the page. */
export function useUnmountSignal(): AbortSignal {
  const [unmounted] = useState(() => new AbortController());
  useLayoutEffect(() => () => unmounted.abort(), [unmounted]);
  return unmounted.signal;
}
