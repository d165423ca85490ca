import { analyseTable } from "../coach/open";
import { helpPage, t } from "../messages";
import type { View } from "../protocol";
import { goTo } from "../screen";
import { choose, settings } from "../settings";
import { Menu, MenuItem } from "../ui/Menu";
import { Switch } from "../ui/Switch";
import { PlayItems } from "./PlayItems";
import { command, saving } from "./table";

/** Everything that is not Undo, Hint or Restart. */
export function GameMenu({ view }: { view: View | null }) {
  return (
    <Menu>
      <MenuItem onClick={goTo("start")}>{t("menu.new")}</MenuItem>
      {view?.canRestore && (
        <MenuItem onClick={() => command("restore")}>{t("control.restore")}</MenuItem>
      )}
      <hr />
      {view && <PlayItems view={view} />}
      {view && <MenuItem onClick={() => analyseTable(view)}>{t("analysis.title")}</MenuItem>}
      <MenuItem onClick={goTo("puzzles")}>{t("puzzles.title")}</MenuItem>
      <MenuItem onClick={goTo("games")}>{t("games.title")}</MenuItem>
      <hr />
      <Switch on={settings.value.coordinates} onChange={(coordinates) => choose({ coordinates })}>
        {t("menu.coordinates")}
      </Switch>
      <Switch on={settings.value.sound} onChange={(sound) => choose({ sound })}>
        {t("menu.sound")}
      </Switch>
      <a class="menu-item" href={helpPage()} target={saving.value ? undefined : "_blank"}>
        {t("menu.help")}
      </a>
    </Menu>
  );
}
