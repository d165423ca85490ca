import { t } from "../../messages";
import { isWithStranger } from "../../session/aliases";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { backToRoom, roomOf, seekAgain } from "./arranged";
import type { LiveProps } from "./props";
import { whyCancelled } from "./status";

/** Says why a game was not played, and leads to the next. */
export function Cancelled(props: LiveProps) {
  const { app, game, shown } = props;
  return (
    <Page title={t("live.title")}>
      <p class="refusal" role="status">
        {whyCancelled(game, shown.view)}
      </p>
      {game.hosted && roomOf(props) && (
        <Button primary onClick={() => backToRoom(props)}>
          {t("room.back")}
        </Button>
      )}
      {game.you && isWithStranger(game) && (
        <Button primary onClick={() => seekAgain(app)}>
          {t("pool.play")}
        </Button>
      )}
    </Page>
  );
}
