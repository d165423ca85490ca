import { useEffect, useState } from "preact/hooks";
import { isAbort } from "../go/thread";

/** Calls `report` with each answer as it comes. The signal is aborted once none is wanted. */
type Work<Value> = (report: (value: Value) => void, signal: AbortSignal) => Promise<unknown>;

/** The latest answer of some work, which starts again whenever its `key` changes. It is null until the first. */
export function useAnswer<Value>(key: unknown, work: Work<Value>): Value | "failed" | null {
  const [latest, setLatest] = useState<{ key: unknown; value: Value | "failed" }>();
  useEffect(() => {
    const wanted = new AbortController();
    const report = (value: Value | "failed") => wanted.signal.aborted || setLatest({ key, value });
    work(report, wanted.signal).catch((error) => {
      if (isAbort(error)) return;
      console.warn(error);
      report("failed");
    });
    return () => wanted.abort();
  }, [key]);
  return latest && latest.key === key ? latest.value : null;
}
