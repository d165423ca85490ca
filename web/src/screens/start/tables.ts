import { useEffect, useState } from "preact/hooks";
import { goLater } from "../../go/core";
import type { Availability } from "../../go/protocol";
import type { Settings } from "../../storage/settings";

/**
 * Asks whether Perfect can play the chosen rules, while it is `offered` or chosen. If it was chosen
 * and cannot, Master steps in.
 */
export function useTables(settings: Settings, offered: boolean): Availability | undefined {
  const { variant, flying, opponent } = settings.chosen;
  const asking = offered || opponent === "perfect";
  const [known, setKnown] = useState<{ rules: string; answer: Availability }>();
  const rules = `${variant} ${flying}`;
  useEffect(() => {
    let wanted = asking;
    if (wanted) {
      void goLater("rules.choose", { variant, flying })
        .then((chosen) => goLater("tables.check", chosen))
        .then((answer) => wanted && setKnown({ rules, answer }));
    }
    return () => {
      wanted = false;
    };
  }, [asking, rules, variant, flying]);

  const answer = known?.rules === rules ? known.answer : undefined;
  useEffect(() => {
    if (answer && answer !== "ready" && opponent === "perfect") {
      settings.choose({ opponent: "master" });
    }
  }, [settings, answer, opponent]);
  return answer;
}
