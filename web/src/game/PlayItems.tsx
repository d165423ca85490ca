import { t } from "../messages";
import type { View } from "../protocol";
import { showTable } from "../records/open";
import { MenuItem } from "../ui/Menu";
import { offerDraw } from "./draw";
import { command, playerToMove } from "./table";

/** The menu's items for the game on the table. None asks to be confirmed: Undo takes each back. */
export function PlayItems({ view }: { view: View }) {
  const twoPlayers = view.settings.opponent === "person";
  return (
    <>
      {view.canRedo && <MenuItem onClick={() => command("redo")}>{t("menu.redo")}</MenuItem>}
      <MenuItem onClick={() => showTable(view)}>{t("menu.moves")}</MenuItem>
      <MenuItem onClick={() => showTable(view, true)}>{t("share.title")}</MenuItem>
      {playerToMove(view) && (
        <MenuItem onClick={() => (twoPlayers ? command("agreeDraw") : offerDraw(view))}>
          {t(twoPlayers ? "menu.agreeDraw" : "menu.offerDraw")}
        </MenuItem>
      )}
      {!view.end && (
        <MenuItem onClick={() => command("resign")}>
          {twoPlayers
            ? t("menu.resignFor", { mover: t(`color.${view.scene.turn}`) })
            : t("menu.resign")}
        </MenuItem>
      )}
      <hr />
    </>
  );
}
