import { useState } from "preact/hooks";
import type { App } from "../../features/app";
import { go, goLater } from "../../go/game";
import { type Opponent, opponentValues, type View } from "../../go/protocol";
import { t } from "../../messages";
import { isTop, opponentName } from "../../messages/opponents";
import { useAnswer } from "../../ui/answer";
import { Button } from "../../ui/Button";

/** Whether Perfect has tables for a position. The old answer stays meanwhile, so the list does not flicker. */
function useHasTables({ save }: View): boolean {
  const [hasTables, setHasTables] = useState(false);
  useAnswer(save, async (_, signal) => {
    const answer = await goLater("computer.covers", go("record.line", save));
    if (!signal.aborted) setHasTables(answer);
  });
  return hasTables;
}

/** Starts a game from the analysis board, in which the player has the side to move. */
export function PlayOn({ app: { game, router, settings }, view }: { app: App; view: View }) {
  const [chosen, setChosen] = useState(settings.chosen.opponent);
  const perfect = useHasTables(view);
  // Unbeatable is never offered: its strategy holds only for games that it plays from the start.
  const offered = opponentValues.filter((it) => !isTop(it) || (perfect && it === "perfect"));
  const opponent = offered.includes(chosen) ? chosen : "master";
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
        {offered.map((value) => (
          <option key={value} value={value}>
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
