import { useEffect, useState } from "preact/hooks";
import { arrived, go, goLater } from "../../go/core";
import type { Rules, Top } from "../../go/protocol";
import { isTop } from "../../messages/opponents";
import { type Settings, termsOf } from "../../storage/settings";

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

/** The same for the chosen rules, if it is `wanted` or chosen. Whoever chose the top stays there when they change. */
export function useChosenTop(settings: Settings, wanted: boolean): Top | undefined {
  const chosen = settings.chosen.opponent;
  const asking = arrived.value && (wanted || isTop(chosen));
  const top = useTop(asking ? go("rules.choose", termsOf(settings.chosen)) : null);
  const highest = top && (top.opponent ?? "master");
  useEffect(() => {
    if (highest && isTop(chosen) && chosen !== highest) settings.choose({ opponent: highest });
  }, [settings, highest, chosen]);
  return top;
}
