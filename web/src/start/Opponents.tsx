import { useState } from "preact/hooks";
import { t } from "../messages";
import { ladder, opponentBlurb, opponentName } from "../opponents";
import type { Opponent } from "../protocol";
import { choose, settings } from "../settings";
import { Icon } from "../ui/Icon";
import { Segments } from "../ui/Segments";

const usual: Opponent[] = ["easy", "medium", "hard", "person"];
const strongest: Opponent[] = ["master"];

/** The four usual opponents, with the rest behind "More levels". */
export function Opponents() {
  const chosen = settings.value.opponent;
  const [more, setMore] = useState(!usual.includes(chosen));
  const shared = { chosen, onChoose: (opponent: Opponent) => choose({ opponent }) };
  return (
    <div class="opponents">
      <Segments {...shared} name={t("start.opponent")} values={usual} label={opponentName} />
      <div class="about">
        <p>{opponentBlurb(chosen)}</p>
        <button type="button" class="link more" aria-expanded={more} onClick={() => setMore(!more)}>
          {t("start.more")}
          <Icon name="more" />
        </button>
      </div>
      {more && (
        <div class="more-levels">
          <Segments
            {...shared}
            name={t("start.ladder")}
            values={ladder}
            label={(step) => String(ladder.indexOf(step) + 1)}
          />
          <Segments {...shared} name={t("start.more")} values={strongest} label={opponentName} />
        </div>
      )}
    </div>
  );
}
