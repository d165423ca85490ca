import type { Opponent, Top } from "../../go/protocol";
import { t } from "../../messages";
import { isTop, ladder, opponentName } from "../../messages/opponents";
import type { Settings } from "../../storage/settings";
import { Segments } from "../../ui/Segments";

/** The ladder, and whoever stands above it on this site. */
export function MoreLevels({ settings, top }: { settings: Settings; top?: Top }) {
  const chosen = settings.chosen.opponent;
  const above = top ? top.opponent : isTop(chosen) && chosen;
  const shared = { chosen, onChoose: (opponent: Opponent) => settings.choose({ opponent }) };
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
        values={above ? ["master", above] : ["master"]}
        label={opponentName}
      />
      {(top?.tables === "noRanges" || top?.tables === "unreadable") && (
        <p>{t(`tables.${top.tables}`)}</p>
      )}
    </div>
  );
}
