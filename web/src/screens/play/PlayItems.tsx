import type { App } from "../../features/app";
import type { View } from "../../go/protocol";
import { t } from "../../messages";
import { MenuItem } from "../../ui/Menu";
import { recordOf } from "./routes";

interface Props {
  app: App;
  view: View;
  askToResign: () => void;
}

/** The menu's items for the game in progress. */
export function PlayItems({ app: { game, router }, view, askToResign }: Props) {
  const twoPlayers = view.you === null;
  const withGo = (errand: () => void) => () => game.withGo(errand);
  return (
    <>
      {view.canRedo && (
        <MenuItem onClick={withGo(() => game.act("redo"))}>{t("menu.redo")}</MenuItem>
      )}
      <MenuItem onClick={withGo(() => router.go(recordOf(view)))}>{t("menu.moves")}</MenuItem>
      <MenuItem onClick={withGo(() => router.go(recordOf(view, true)))}>
        {t("share.title")}
      </MenuItem>
      {game.session?.yourTurn && (
        <MenuItem onClick={withGo(() => game.offerDraw())}>
          {t(twoPlayers ? "menu.agreeDraw" : "menu.offerDraw")}
        </MenuItem>
      )}
      {!view.end && (
        <MenuItem onClick={askToResign}>
          {twoPlayers
            ? t("menu.resignFor", { mover: t(`color.${view.scene.turn}`) })
            : t("menu.resign")}
        </MenuItem>
      )}
      <hr />
    </>
  );
}
