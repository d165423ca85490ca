import { useEffect, useMemo } from "preact/hooks";
import type { App } from "../../features/app";
import { ladderAfter } from "../../features/opponents/ladder";
import { useTop } from "../../features/opponents/top";
import { arrived } from "../../go/game";
import type { LadderProgress, Opponent, View } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import type { Library } from "../../storage/library";
import { isResult } from "../../storage/library-game";
import { Button } from "../../ui/Button";
import { GameEffect } from "./GameEffect";
import { openReview } from "./routes";

/** What a game did to the rating and the ladder, and what to do next, with the final board still in view. */
export function NextSteps({ app, view }: { app: App; view: View }) {
  const ladder = useLadderAfter(app.library, view);
  // The buttons must not change under a finger, so they wait the moment that the library takes.
  if (view.you && !ladder) return null;
  return (
    <>
      <Offers app={app} view={view} suggested={ladder?.last.next ?? null} />
      {ladder && <GameEffect view={view} ladder={ladder} />}
    </>
  );
}

/** The ladder just after a game against the computer, which the library may not have yet. */
function useLadderAfter(library: Library, view: View): LadderProgress | undefined {
  useEffect(() => void library.load(), [library]);
  const games = arrived.value && library.games;
  return useMemo(() => {
    if (!games || !view.you) return undefined;
    const results = games.filter(isResult);
    const earlier = results.slice(results.findIndex(({ id }) => id === view.id) + 1);
    const outcome = view.end?.winner ?? "draw";
    return ladderAfter([{ ...view, variant: view.terms.variant, outcome }, ...earlier]);
  }, [Boolean(games), view]);
}

/** One button stands out: after a win the next opponent, after a loss the move that cost it, and otherwise another game. */
function Offers({ app, view, suggested }: { app: App; view: View; suggested: Opponent | null }) {
  const { game, settings } = app;
  const top = useTop(suggested === "perfect" ? view.rules : null);
  const next = suggested === "perfect" ? top?.opponents[0] : suggested;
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
