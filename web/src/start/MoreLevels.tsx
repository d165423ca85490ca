import { useEffect, useState } from "preact/hooks";
import { goLater } from "../go/core";
import { t } from "../messages";
import { ladder, opponentName } from "../opponents";
import type { Availability, Opponent } from "../protocol";
import { choose, settings } from "../settings";
import { Segments } from "../ui/Segments";

const strongest: Opponent[] = ["master", "perfect"];

/** The ladder, and Perfect where this site has its tables. */
export function MoreLevels() {
  const tables = useTables();
  const shared = {
    chosen: settings.value.opponent,
    onChoose: (opponent: Opponent) => choose({ opponent }),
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
function useTables(): Availability | undefined {
  const { variant, flying } = settings.value;
  const [tables, setTables] = useState<Availability>();
  useEffect(() => {
    let wanted = true;
    void goLater("tables.check", { variant, flying }).then((answer) => {
      if (!wanted) return;
      setTables(answer);
      if (answer !== "ready" && settings.value.opponent === "perfect")
        choose({ opponent: "master" });
    });
    return () => {
      wanted = false;
    };
  }, [variant, flying]);
  return tables;
}
