import type { App } from "../../features/app";
import { useTop } from "../../features/opponents/top";
import type { Opponent, View } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import { Button } from "../../ui/Button";
import { openReview } from "./routes";

/**
 * What to do after a game, with the final board still in view. One step stands out: after a win the
 * next opponent, after a loss the move that cost it, and otherwise another game.
 */
export function Offers({ app, view }: { app: App; view: View }) {
  const { game, settings } = app;
  const top = useTop(view.next === "perfect" ? view.rules : null);
  const next = view.next === "perfect" ? top?.opponents[0] : view.next;
  const winner = view.end?.winner;
  const lost = !!view.you && !!winner && winner !== view.you;
  const turned = lost && view.moves > 1;
  const play = (opponent: Opponent) => {
    settings.choose({ opponent });
    void game.challenge(opponent);
  };
  const review = (
    <Button
      primary={turned}
      about={turned && t("offers.turningPoint")}
      onClick={() => openReview(app)}
    >
      {t("review.title")}
    </Button>
  );
  const step = next && (
    <Button primary={!lost} about={opponentName(next)} onClick={() => play(next)}>
      {t(lost ? "offers.easier" : "offers.harder")}
    </Button>
  );
  return (
    <div class="offers">
      {turned ? review : !lost && step}
      <Button primary={!turned && (lost || !next)} onClick={() => game.restart()}>
        {t("control.again")}
      </Button>
      {!turned && review}
      {lost && step}
    </div>
  );
}
