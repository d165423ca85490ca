import type { App } from "../../features/app";
import type { View } from "../../go/protocol";
import { t } from "../../messages";
import { MenuItem } from "../../ui/Menu";
import { openRecord } from "./routes";

interface Props {
  app: App;
  view: View;
  askToResign: () => void;
}

/** The menu's items for the game in progress. */
export function PlayItems({ app, view, askToResign }: Props) {
  const { game } = app;
  const twoPlayers = view.you === null;
  return (
    <>
      {view.canRedo && <MenuItem onClick={() => game.act("redo")}>{t("menu.redo")}</MenuItem>}
      <MenuItem onClick={() => openRecord(app)}>{t("menu.moves")}</MenuItem>
      <MenuItem onClick={() => openRecord(app, { share: true })}>{t("share.title")}</MenuItem>
      {game.session?.yourTurn && (
        <MenuItem onClick={() => game.offerDraw()}>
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
