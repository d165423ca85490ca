import { helpPage, t } from "../../messages";
import { MenuItem } from "../../ui/Menu";
import { Switch } from "../../ui/Switch";
import type { App } from "./screen";

/** The end of every game's menu. Unless the game is `saving`, the help opens beside it. */
export function BoardItems({ app: { router, settings }, saving }: { app: App; saving: boolean }) {
  return (
    <>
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
      <a class="menu-item" href={helpPage()} target={saving ? undefined : "_blank"}>
        {t("menu.help")}
      </a>
    </>
  );
}
