import type { App } from "../../features/app";
import { BoardItems } from "../../features/game/BoardItems";
import type { View } from "../../go/protocol";
import { t } from "../../messages";
import { Menu, MenuItem } from "../../ui/Menu";
import { openAnalysis, openRecord } from "./routes";

interface Props {
  app: App;
  view: View | null;
  /** Asks whether the player means to resign, or drops the question. */
  setResigning: (resigning: boolean) => void;
}

/** Everything that is not Undo, Hint or Restart. Once the game is over, Undo is here too. */
export function GameMenu({ app, view, setResigning }: Props) {
  const { game, router } = app;
  const restore = () => {
    setResigning(false);
    void game.restore();
  };
  return (
    <Menu>
      <MenuItem onClick={() => router.switchTab("start")}>{t("tab.start")}</MenuItem>
      {view?.canRestore && <MenuItem onClick={restore}>{t("control.restore")}</MenuItem>}
      <hr />
      {view && (
        <>
          {view.end && view.canUndo && (
            <MenuItem onClick={() => game.act("undo")}>{t("control.undo")}</MenuItem>
          )}
          {view.canRedo && <MenuItem onClick={() => game.act("redo")}>{t("menu.redo")}</MenuItem>}
          <MenuItem onClick={() => openRecord(app)}>{t("menu.moves")}</MenuItem>
          <MenuItem onClick={() => openRecord(app, { share: true })}>{t("share.title")}</MenuItem>
          {game.session?.yourTurn && (
            <MenuItem onClick={() => game.offerDraw()}>
              {t(view.you ? "menu.offerDraw" : "menu.agreeDraw")}
            </MenuItem>
          )}
          {!view.end && (
            <MenuItem onClick={() => setResigning(true)}>
              {t(view.you ? "menu.resign" : "menu.resignFor", {
                mover: t(`color.${view.scene.turn}`),
              })}
            </MenuItem>
          )}
          <hr />
        </>
      )}
      {view?.canHint && (
        <MenuItem onClick={() => openAnalysis(app)}>{t("analysis.title")}</MenuItem>
      )}
      <BoardItems app={app} view={view} saving={game.saving} />
    </Menu>
  );
}
