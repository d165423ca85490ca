import { useEffect, useState } from "preact/hooks";
import { resume } from "../game/table";
import { goLater } from "../go/core";
import { t } from "../messages";
import { opponentName } from "../opponents";
import { type Opponent, opponentValues, type View } from "../protocol";
import { settings } from "../settings";
import { Button } from "../ui/Button";

/** Starts a game from the analysis board, in which the player has the side to move. */
export function PlayOn({ view }: { view: View }) {
  const { variant, flying } = view.settings;
  const [chosen, setChosen] = useState(settings.value.opponent);
  const [perfect, setPerfect] = useState(false);
  useEffect(() => {
    void goLater("tables.check", { variant, flying }).then((tables) =>
      setPerfect(tables === "ready"),
    );
  }, [variant, flying]);
  const opponent = chosen === "perfect" && !perfect ? "master" : chosen;

  return (
    <div class="play-on">
      <select
        class="button"
        aria-label={t("start.opponent")}
        value={opponent}
        onChange={(event) => setChosen(event.currentTarget.value as Opponent)}
      >
        {opponentValues.map((value) => (
          <option key={value} value={value} disabled={value === "perfect" && !perfect}>
            {opponentName(value)}
          </option>
        ))}
      </select>
      <Button
        primary
        disabled={view.end !== null}
        onClick={() => void resume({ ...view.settings, opponent }, view.start, view.moves)}
      >
        {t("analysis.play")}
      </Button>
    </div>
  );
}
