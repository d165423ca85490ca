import { useEffect, useState } from "preact/hooks";
import { isAbort } from "../go/thread";

/** Hands over each answer as it comes. The signal is aborted once they are no longer wanted. */
type Work<Value> = (give: (value: Value) => void, signal: AbortSignal) => Promise<unknown>;

/** The latest answer of some work, which starts again whenever its `key` changes. It is null until the first. */
export function useAnswer<Value>(key: unknown, work: Work<Value>): Value | "failed" | null {
  const [latest, setLatest] = useState<{ key: unknown; value: Value | "failed" }>();
  useEffect(() => {
    const left = new AbortController();
    const give = (value: Value | "failed") => left.signal.aborted || setLatest({ key, value });
    work(give, left.signal).catch((error) => {
      if (isAbort(error)) return;
      console.warn(error);
      give("failed");
    });
    return () => left.abort();
  }, [key]);
  return latest && latest.key === key ? latest.value : null;
}
