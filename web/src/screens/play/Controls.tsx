import { afterFrame } from "../../browser/after-frame";
import { t } from "../../messages";
import type { Game } from "../../session/game";
import { Button } from "../../ui/Button";

export function Controls({ game }: { game: Game }) {
  const { session } = game;
  // The pressed button is drawn before the work begins.
  const press = (act: () => void) => () => afterFrame(act);
  return (
    <div class="controls">
      {session?.view.canHint === false ? (
        <p>
          <b>{t("serious")}</b> <small>{t("serious.about")}</small>
        </p>
      ) : (
        <>
          <Button
            icon="undo"
            disabled={!session?.view.canUndo}
            onClick={press(() => game.act("undo"))}
          >
            {t("control.undo")}
          </Button>
          <Button
            icon="hint"
            disabled={!session?.yourTurn}
            onClick={press(() => game.askForHint())}
          >
            {t("control.hint")}
          </Button>
        </>
      )}
      <Button icon="restart" disabled={!session} onClick={press(() => game.restart())}>
        {t("control.restart")}
      </Button>
    </div>
  );
}
