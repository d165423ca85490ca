import { Emblem } from "../../features/opponents/Emblem";
import { useLadder } from "../../features/opponents/ladder";
import { startGame } from "../../features/opponents/start-game";
import { useChosenTop } from "../../features/opponents/top";
import type { Opponent } from "../../go/protocol";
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

/** Every opponent, as a path from the gentlest to whoever stands above Master on this site. */
export function Ladder({ app }: ScreenProps<"ladder">) {
  const { router, settings, library } = app;
  const [top, progress] = [useChosenTop(settings, true), useLadder(library)];
  // A second player is not on the ladder.
  const wanted = settings.chosen.opponent === "person" ? "easy" : settings.chosen.opponent;
  const chosen = actualOpponent(wanted, top);
  const above = top?.opponents ?? [chosen].filter(isTop);
  const fitting = progress?.ratings.length ? progress.fitting : undefined;
  const play = () => router.replace(startGame(app, { opponent: wanted }));
  const row = (opponent: Opponent) => {
    const { passed, rating } = progress?.levels.find((it) => it.opponent === opponent) ?? {};
    const id = `step-${opponent}`;
    return (
      <label key={opponent} class={opponent === chosen ? "opponent-row chosen" : "opponent-row"}>
        <Emblem of={opponent} passed={passed} />
        <span class="row-text">
          <b>{opponentName(opponent)}</b>{" "}
          <small id={`${id}-about`}>{opponentBlurb(opponent, top)}</small>
        </span>
        <span class="opponent-facts" id={`${id}-facts`}>
          {rating || ""} {passed && <b>{t(isTop(opponent) ? "levels.held" : "levels.beaten")}</b>}{" "}
          {opponent === fitting && <b class="fitting">{t("levels.fitting")}</b>}
        </span>
        <input
          type="radio"
          class="covering"
          name="opponent"
          aria-label={opponentName(opponent)}
          aria-describedby={`${id}-about ${id}-facts`}
          checked={opponent === chosen}
          onChange={() => settings.choose({ opponent })}
        />
      </label>
    );
  };
  return (
    <Page layout="ladder" title={t("levels.title")}>
      <p class="ladder-about">{t("levels.about")}</p>
      <div class="opponent-list" role="radiogroup" aria-label={t("start.opponent")}>
        {[...ladder, ...above].map(row)}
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
