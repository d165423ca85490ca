import type { App } from "../../features/app";
import { useTop } from "../../features/opponents/top";
import type { Opponent, View } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import { Button } from "../../ui/Button";
import { openReview } from "./routes";

/**
 * What to do after a game, with the final board still in view. One button stands out: after a win the
 * next opponent, after a loss the move that cost it, and otherwise another game.
 */
export function NextSteps({ app, view }: { app: App; view: View }) {
  const { game, settings } = app;
  const top = useTop(view.next === "perfect" ? view.rules : null);
  const next = view.next === "perfect" ? top?.opponents[0] : view.next;
  const winner = view.end?.winner;
  const lost = !!view.you && !!winner && winner !== view.you;
  const hasTurningPoint = lost && view.moves > 1;
  const play = (opponent: Opponent) => {
    settings.choose({ opponent });
    void game.challenge(opponent);
  };
  const review = (
    <Button
      primary={hasTurningPoint}
      about={hasTurningPoint && t("offers.turningPoint")}
      onClick={() => openReview(app)}
    >
      {t("review.title")}
    </Button>
  );
  const nextOpponent = next && (
    <Button primary={!lost} about={opponentName(next)} onClick={() => play(next)}>
      {t(lost ? "offers.easier" : "offers.harder")}
    </Button>
  );
  return (
    <div class="offers">
      {hasTurningPoint ? review : !lost && nextOpponent}
      <Button primary={!hasTurningPoint && (lost || !next)} onClick={() => game.restart()}>
        {t("control.again")}
      </Button>
      {!hasTurningPoint && review}
      {lost && nextOpponent}
    </div>
  );
}
