import type { View } from "../../go/protocol";
import { helpPage, t } from "../../messages";
import { houseRules, usualGames } from "../../session/terms";
import { MenuItem } from "../../ui/Menu";
import { Switch } from "../../ui/Switch";
import type { App } from "../app";
import { SetChoice } from "../choices/Choices";

interface Props {
  app: App;
  view: View | null;
  saving: boolean;
}

/** The end of every game's menu. A game that is not being saved opens the help in a new tab. */
export function BoardItems({ app: { router, settings }, view, saving }: Props) {
  const terms = view && houseRules(view.terms);
  const section = view && !usualGames.includes(view.terms.variant) ? `#${view.terms.variant}` : "";
  return (
    <>
      <MenuItem onClick={() => router.go({ screen: "games" })}>{t("games.title")}</MenuItem>
      <hr />
      <MenuItem onClick={() => settings.choose({ turned: !settings.chosen.turned })}>
        {t("menu.turn")}
      </MenuItem>
      <SetChoice settings={settings} />
      <Switch
        on={settings.chosen.coordinates}
        onChange={(coordinates) => settings.choose({ coordinates })}
      >
        {t("menu.coordinates")}
      </Switch>
      <Switch on={settings.chosen.sound} onChange={(sound) => settings.choose({ sound })}>
        {t("menu.sound")}
      </Switch>
      <a class="menu-item" href={helpPage() + section} target={saving ? undefined : "_blank"}>
        {t("menu.help")}
      </a>
      {terms && <p class="menu-note">{terms}</p>}
    </>
  );
}
