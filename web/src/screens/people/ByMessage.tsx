import { BoardPreview } from "../../board/BoardPreview";
import type { App } from "../../features/app";
import { InvitedRules } from "../../features/choices/Choices";
import { go, goReady } from "../../go/game";
import { t } from "../../messages";
import { termsOf } from "../../storage/settings";
import { Button } from "../../ui/Button";

/** What a site with no live server offers. */
export function ByMessage({ app }: { app: App }) {
  return (
    <div class="inviting">
      <BoardPreview variant={app.settings.chosen.variant} />
      <p>{t("friend.message.why")}</p>
      <p>{t("friend.message.about")}</p>
      <InvitedRules app={app} />
      <Button primary onClick={() => playByMessage(app)}>
        {t("friend.message")}
      </Button>
    </div>
  );
}

/** Opens an empty board, whose first move can be sent. */
export async function playByMessage({ router, settings }: App): Promise<void> {
  const { visit } = router;
  await goReady;
  const { side } = settings.chosen;
  const rules = go("rules.choose", termsOf(settings.chosen));
  const { save } = go("recent.start", {
    save: "",
    id: "new",
    opponent: "person",
    rules,
    side,
    clock: "",
    serious: false,
  });
  const { link } = go("record.ofSession", save);
  if (router.visit.id === visit.id) router.go({ screen: "record", link, from: "message" });
}
