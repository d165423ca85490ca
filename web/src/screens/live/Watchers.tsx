import { LinkCard } from "../../features/invitations/LinkCard";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import type { LiveProps } from "./props";

/** Shows the link with which others can watch a game. */
export function Watchers({ app, game }: LiveProps) {
  return (
    <Page layout="narrow" title={t("watchers.title")}>
      <div class="inviting">
        <p>{t("watchers.about")}</p>
        <LinkCard route={{ screen: "live", id: game.id }} />
        <Button onClick={() => app.router.back()}>{t("live.back")}</Button>
      </div>
    </Page>
  );
}
