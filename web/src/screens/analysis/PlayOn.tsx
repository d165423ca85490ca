import { useState } from "preact/hooks";
import type { App } from "../../features/app";
import { go, goLater } from "../../go/game";
import { type Opponent, opponentValues, type View } from "../../go/protocol";
import { t } from "../../messages";
import { isTop, opponentName } from "../../messages/opponents";
import { useAnswer } from "../../ui/answer";
import { Button } from "../../ui/Button";

/** Whether Perfect has tables for a position. The last answer stands until the next, so that the list keeps still. */
function useCovered({ save }: View): boolean {
  const [covered, setCovered] = useState(false);
  useAnswer(save, async (_, signal) => {
    const answer = await goLater("computer.covers", go("record.line", save));
    if (!signal.aborted) setCovered(answer);
  });
  return covered;
}

/** Starts a game from the analysis board, in which the player has the side to move. */
export function PlayOn({ app: { game, router, settings }, view }: { app: App; view: View }) {
  const [chosen, setChosen] = useState(settings.chosen.opponent);
  // Unbeatable takes over no game.
  const perfect = useCovered(view);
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
