import { useEffect, useState } from "preact/hooks";
import { goLater } from "../../go/core";
import type { Rules, Top } from "../../go/protocol";

/** Finds out who stands above Master under some rules. It asks nothing while they are null. */
export function useTop(rules: Rules | null): Top | undefined {
  const [known, setKnown] = useState<{ rules: Rules; top: Top }>();
  useEffect(() => {
    let wanted = true;
    if (rules)
      void goLater("computer.top", rules).then((top) => wanted && setKnown({ rules, top }));
    return () => {
      wanted = false;
    };
  }, [rules]);
  return known?.rules === rules ? known.top : undefined;
}
