import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Handout } from "./Handout";
import type { LiveProps } from "./props";

/** The link that a game in progress hands out. */
export function Watchers({ app, game }: LiveProps) {
  return (
    <Page kind="narrow" title={t("watchers.title")}>
      <div class="inviting">
        <p>{t("watchers.about")}</p>
        <Handout route={{ screen: "live", id: game.id }} />
        <Button onClick={() => app.router.back()}>{t("live.back")}</Button>
      </div>
    </Page>
  );
}
