import type { View } from "../../go/protocol";
import { helpPage, t } from "../../messages";
import { Menu, MenuItem } from "../../ui/Menu";
import { Switch } from "../../ui/Switch";
import type { App } from "../shared/screen";
import { PlayItems } from "./PlayItems";
import { analysisOf } from "./routes";

/** Everything that is not Undo, Hint or Restart. */
export function GameMenu({ app, view }: { app: App; view: View | null }) {
  const { game, router, settings } = app;
  return (
    <Menu>
      <MenuItem onClick={() => router.go({ screen: "start" })}>{t("menu.new")}</MenuItem>
      {view?.canRestore && (
        <MenuItem onClick={() => game.restore()}>{t("control.restore")}</MenuItem>
      )}
      <hr />
      {view && <PlayItems app={app} view={view} />}
      {view && (
        <MenuItem onClick={() => router.go(analysisOf(view))}>{t("analysis.title")}</MenuItem>
      )}
      <MenuItem onClick={() => router.go({ screen: "puzzles" })}>{t("puzzles.title")}</MenuItem>
      <MenuItem onClick={() => router.go({ screen: "games" })}>{t("games.title")}</MenuItem>
      <hr />
      <Switch
        on={settings.chosen.coordinates}
        onChange={(coordinates) => settings.choose({ coordinates })}
      >
        {t("menu.coordinates")}
      </Switch>
      <Switch on={settings.chosen.sound} onChange={(sound) => settings.choose({ sound })}>
        {t("menu.sound")}
      </Switch>
      <a class="menu-item" href={helpPage()} target={game.saving ? undefined : "_blank"}>
        {t("menu.help")}
      </a>
    </Menu>
  );
}
