import type { View } from "../../go/protocol";
import { helpPage, t } from "../../messages";
import { houseRules, usualGames } from "../../session/terms";
import { MenuItem } from "../../ui/Menu";
import type { App } from "../app";

interface Props {
  app: App;
  view: View | null;
  saving: boolean;
}

/** The end of every game's menu. A game that is not being saved opens the help in a new tab. */
export function BoardItems({ app: { settings }, view, saving }: Props) {
  const terms = view && houseRules(view.terms);
  const section = view && !usualGames.includes(view.terms.variant) ? `#${view.terms.variant}` : "";
  return (
    <>
      <MenuItem onClick={() => settings.choose({ turned: !settings.chosen.turned })}>
        {t("menu.turn")}
      </MenuItem>
      <a class="menu-item" href={helpPage() + section} target={saving ? undefined : "_blank"}>
        {t("menu.help")}
      </a>
      {terms && <p class="menu-note">{terms}</p>}
    </>
  );
}
