import type { App } from "../../features/app";
import { BoardItems } from "../../features/game/BoardItems";
import type { View } from "../../go/protocol";
import { t } from "../../messages";
import { Menu, MenuItem } from "../../ui/Menu";
import { PlayItems } from "./PlayItems";
import { openAnalysis } from "./routes";

interface Props {
  app: App;
  view: View | null;
  /** Asks whether the player means to resign, or drops the question. */
  setResigning: (resigning: boolean) => void;
}

/** Everything that is not Undo, Hint or Restart. */
export function GameMenu({ app, view, setResigning }: Props) {
  const { game, router } = app;
  const restore = () => {
    setResigning(false);
    void game.restore();
  };
  return (
    <Menu>
      <MenuItem onClick={() => router.go({ screen: "start" })}>{t("menu.new")}</MenuItem>
      {view?.canRestore && <MenuItem onClick={restore}>{t("control.restore")}</MenuItem>}
      <hr />
      {view && <PlayItems app={app} view={view} askToResign={() => setResigning(true)} />}
      {view?.canHint && (
        <MenuItem onClick={() => openAnalysis(app)}>{t("analysis.title")}</MenuItem>
      )}
      <MenuItem onClick={() => router.go({ screen: "puzzles" })}>{t("puzzles.title")}</MenuItem>
      <BoardItems app={app} view={view} saving={game.saving} />
    </Menu>
  );
}
