import { useEffect } from "preact/hooks";
import { arrived, go } from "../../go/core";
import type { Opponent } from "../../go/protocol";
import { t } from "../../messages";
import { isTop, opponentBlurb, opponentName } from "../../messages/opponents";
import { type Settings, termsOf } from "../../storage/settings";
import { Icon } from "../../ui/Icon";
import { Segments } from "../../ui/Segments";
import { useTop } from "../shared/top";
import { MoreLevels } from "./MoreLevels";

export const usual: Opponent[] = ["easy", "medium", "hard", "person"];

interface Props {
  settings: Settings;
  more: boolean;
  setMore: (more: boolean) => void;
}

/** The four usual opponents, with the rest behind "More levels". */
export function Opponents({ settings, more, setMore }: Props) {
  const chosen = settings.chosen.opponent;
  const asking = arrived.value && (more || isTop(chosen));
  const top = useTop(asking ? go("rules.choose", termsOf(settings.chosen)) : null);
  // Whoever chose the top of the ladder stays there when the rules change.
  const highest = top && (top.opponent ?? "master");
  useEffect(() => {
    if (highest && isTop(chosen) && chosen !== highest) settings.choose({ opponent: highest });
  }, [settings, highest, chosen]);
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
        <p>
          {chosen === "perfect" && top?.whiteWins ? t("about.perfect.won") : opponentBlurb(chosen)}
        </p>
        <button type="button" class="link more" aria-expanded={more} onClick={() => setMore(!more)}>
          {t("start.more")}
          <Icon name="more" />
        </button>
      </div>
      {more && <MoreLevels settings={settings} top={top} />}
    </div>
  );
}
