import type { Availability, Opponent } from "../../go/protocol";
import { t } from "../../messages";
import { ladder, opponentName } from "../../messages/opponents";
import type { Settings } from "../../storage/settings";
import { Segments } from "../../ui/Segments";

const strongest: Opponent[] = ["master", "perfect"];

/** The ladder, and Perfect where this site has its tables. */
export function MoreLevels({ settings, tables }: { settings: Settings; tables?: Availability }) {
  const flying = settings.chosen.flying ? "flying" : "sliding";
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
      {tables && tables !== "ready" && (
        <p>{t(tables === "missing" ? `tables.missing.${flying}` : `tables.${tables}`)}</p>
      )}
    </div>
  );
}
