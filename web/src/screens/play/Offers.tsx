import type { Opponent, View } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import { Button } from "../../ui/Button";
import type { App } from "../shared/screen";
import { useTop } from "../shared/top";
import { reviewOf } from "./routes";

/** What to do after a game. It leaves the final board in view. */
export function Offers({ app: { game, router, settings }, view }: { app: App; view: View }) {
  const top = useTop(view.next === "perfect" ? view.rules : null);
  const next = view.next === "perfect" ? top?.opponent : view.next;
  const play = (opponent: Opponent) => {
    settings.choose({ opponent });
    game.challenge(opponent);
  };
  return (
    <div class="offers">
      <Button primary onClick={() => game.restart()}>
        {t("control.again")}
      </Button>
      <Button onClick={() => router.go(reviewOf(view))}>{t("review.title")}</Button>
      {next && (
        <Button onClick={() => play(next)}>
          {t("control.next", { opponent: opponentName(next) })}
        </Button>
      )}
    </div>
  );
}
