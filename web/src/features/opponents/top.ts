import { arrived, go, goLater } from "../../go/game";
import type { Rules, TopOpponents } from "../../go/protocol";
import { isTop } from "../../messages/opponents";
import { type Settings, termsOf } from "../../storage/settings";
import { useAnswer } from "../../ui/answer";

/** Finds out which opponents above Master can play under some rules. It asks nothing while they are null. */
export function useTop(rules: Rules | null): TopOpponents | undefined {
  const top = useAnswer<TopOpponents>(
    rules,
    async (give) => rules && give(await goLater("computer.top", rules)),
  );
  return top && top !== "failed" ? top : undefined;
}

/** The same for the chosen rules, if it is `wanted` or such an opponent is chosen. */
export function useChosenTop({ chosen }: Settings, wanted: boolean): TopOpponents | undefined {
  const asking = arrived.value && (wanted || isTop(chosen.opponent));
  return useTop(asking ? go("rules.choose", termsOf(chosen)) : null);
}
