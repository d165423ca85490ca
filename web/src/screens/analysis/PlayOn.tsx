import { useEffect, useState } from "preact/hooks";
import { go, goLater } from "../../go/core";
import { type Opponent, opponentValues, type View } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import { Button } from "../../ui/Button";
import type { App } from "../shared/screen";

/** Starts a game from the analysis board, in which the player has the side to move. */
export function PlayOn({ app: { game, router, settings }, view }: { app: App; view: View }) {
  const { rules } = view;
  const [chosen, setChosen] = useState(settings.chosen.opponent);
  const [perfect, setPerfect] = useState(false);
  useEffect(() => {
    void goLater("tables.check", rules).then((tables) => setPerfect(tables === "ready"));
  }, [rules]);
  const opponent = chosen === "perfect" && !perfect ? "master" : chosen;
  const play = async () => {
    await game.practise(go("record.line", view.save), opponent, null);
    router.go({ screen: "play" });
  };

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
      <Button primary disabled={view.end !== null} onClick={play}>
        {t("analysis.play")}
      </Button>
    </div>
  );
}
