import type { Opponent } from "../../go/protocol";
import { t } from "../../messages";
import { opponentBlurb, opponentName } from "../../messages/opponents";
import type { Settings } from "../../storage/settings";
import { Icon } from "../../ui/Icon";
import { Segments } from "../../ui/Segments";
import { MoreLevels } from "./MoreLevels";
import { useTables } from "./tables";

export const usual: Opponent[] = ["easy", "medium", "hard", "person"];

interface Props {
  settings: Settings;
  more: boolean;
  setMore: (more: boolean) => void;
}

/** The four usual opponents, with the rest behind "More levels". */
export function Opponents({ settings, more, setMore }: Props) {
  const chosen = settings.chosen.opponent;
  const tables = useTables(settings, more);
  return (
    <div class="opponents">
      <Segments
        name={t("start.opponent")}
        values={usual}
        chosen={chosen}
        label={opponentName}
        onChoose={(opponent) => settings.choose({ opponent })}
      />
      <div class="about">
        <p>{opponentBlurb(chosen)}</p>
        <button type="button" class="link more" aria-expanded={more} onClick={() => setMore(!more)}>
          {t("start.more")}
          <Icon name="more" />
        </button>
      </div>
      {more && <MoreLevels settings={settings} tables={tables} />}
    </div>
  );
}
