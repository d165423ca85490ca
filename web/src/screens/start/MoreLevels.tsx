import { useEffect, useState } from "preact/hooks";
import { goLater } from "../../go/core";
import type { Availability, Opponent } from "../../go/protocol";
import { t } from "../../messages";
import { ladder, opponentName } from "../../messages/opponents";
import type { Settings } from "../../storage/settings";
import { Segments } from "../../ui/Segments";

const strongest: Opponent[] = ["master", "perfect"];

/** The ladder, and Perfect where this site has its tables. */
export function MoreLevels({ settings }: { settings: Settings }) {
  const tables = useTables(settings);
  const shared = {
    chosen: settings.chosen.opponent,
    onChoose: (opponent: Opponent) => settings.choose({ opponent }),
  };
  return (
    <div class="more-levels">
      <Segments
        {...shared}
        name={t("start.ladder")}
        values={ladder}
        label={(step) => String(ladder.indexOf(step) + 1)}
      />
      <Segments
        {...shared}
        name={t("start.more")}
        values={strongest}
        label={opponentName}
        disabled={(opponent) => opponent === "perfect" && tables !== "ready"}
      />
      {tables && tables !== "ready" && <p>{t(`tables.${tables}`)}</p>}
    </div>
  );
}

/** Asks whether Perfect can play the chosen rules. If it was chosen and cannot, Master steps in. */
function useTables(settings: Settings): Availability | undefined {
  const { variant, flying } = settings.chosen;
  const [tables, setTables] = useState<Availability>();
  useEffect(() => {
    let wanted = true;
    void goLater("rules.choose", { variant, flying })
      .then((rules) => goLater("tables.check", rules))
      .then((answer) => {
        if (!wanted) return;
        setTables(answer);
        if (answer !== "ready" && settings.chosen.opponent === "perfect")
          settings.choose({ opponent: "master" });
      });
    return () => {
      wanted = false;
    };
  }, [settings, variant, flying]);
  return tables;
}
