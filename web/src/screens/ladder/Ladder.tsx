import { Emblem } from "../../features/opponents/Emblem";
import { useLadder } from "../../features/opponents/ladder";
import { useChosenTop } from "../../features/opponents/top";
import type { Opponent, Rung } from "../../go/protocol";
import { t } from "../../messages";
import {
  actualOpponent,
  isTop,
  ladder,
  opponentBlurb,
  opponentName,
} from "../../messages/opponents";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import type { ScreenProps } from "../screen";
import { Rating } from "./Rating";

/** Every opponent, as a path from the gentlest to whoever stands above Master on this site. */
export function Ladder({ app: { game, router, settings, library } }: ScreenProps<"ladder">) {
  const [top, climb] = [useChosenTop(settings, true), useLadder(library)];
  // A second player is not on the ladder.
  const wanted = settings.chosen.opponent === "person" ? "easy" : settings.chosen.opponent;
  const chosen = actualOpponent(wanted, top);
  const above = top?.opponents ?? [chosen].filter(isTop);
  const play = () => {
    settings.choose({ opponent: wanted });
    void game.start(settings.chosen);
    router.replace({ screen: "play" });
  };
  return (
    <Page kind="ladder" title={t("ladder.title")}>
      <Rating climb={climb} />
      <div class="path" role="radiogroup" aria-label={t("start.opponent")}>
        {[...ladder, ...above].map((opponent) => (
          <Step
            key={opponent}
            opponent={opponent}
            about={opponentBlurb(opponent, top)}
            rung={climb?.rungs.find((rung) => rung.opponent === opponent)}
            chosen={opponent === chosen}
            onChoose={() => settings.choose({ opponent })}
          />
        ))}
      </div>
      {(top?.tables === "noRanges" || top?.tables === "unreadable") && (
        <p>{t(`tables.${top.tables}`)}</p>
      )}
      <div class="actions last">
        <Button primary onClick={play}>
          {t("start.play")}
        </Button>
      </div>
    </Page>
  );
}

interface StepProps {
  opponent: Opponent;
  about: string;
  rung: Rung | undefined;
  chosen: boolean;
  onChoose: () => void;
}

function Step({ opponent, about, rung, chosen, onChoose }: StepProps) {
  const id = `step-${opponent}`;
  return (
    <label class={`rung ${chosen ? "chosen" : ""}`}>
      <Emblem of={opponent} passed={rung?.passed} />
      <span class="row-text">
        <b>{opponentName(opponent)}</b> <small id={`${id}-about`}>{about}</small>
      </span>
      <span class="rung-facts" id={`${id}-facts`}>
        {rung?.rating || ""}{" "}
        {rung?.passed && <b>{t(isTop(opponent) ? "ladder.held" : "ladder.beaten")}</b>}
      </span>
      <input
        type="radio"
        class="covering"
        name="opponent"
        aria-label={opponentName(opponent)}
        aria-describedby={`${id}-about ${id}-facts`}
        checked={chosen}
        onChange={onChoose}
      />
    </label>
  );
}
