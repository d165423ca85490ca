import { reviewTable } from "../coach/open";
import { t } from "../messages";
import { opponentName } from "../opponents";
import type { Opponent, View } from "../protocol";
import { choose } from "../settings";
import { Button } from "../ui/Button";
import { command, start } from "./table";

/** What to do after a game. It leaves the final board in view. */
export function Offers({ view }: { view: View }) {
  const next = view.end?.next;
  const play = (opponent: Opponent) => {
    choose({ opponent });
    void start({ ...view.settings, opponent });
  };
  return (
    <div class="offers">
      <Button primary onClick={() => command("restart")}>
        {t("control.again")}
      </Button>
      <Button onClick={() => reviewTable(view)}>{t("review.title")}</Button>
      {next && (
        <Button onClick={() => play(next)}>
          {t("control.next", { opponent: opponentName(next) })}
        </Button>
      )}
    </div>
  );
}
