import { useEffect } from "preact/hooks";
import { LinkCard, spacedCode, typedSite } from "../../features/invitations/LinkCard";
import { problemText, StatusLine } from "../../features/invitations/problem";
import { Terms } from "../../features/invitations/Terms";
import { t } from "../../messages";
import { Page } from "../../ui/Page";
import { NotifySwitch } from "./NotifySwitch";
import type { LiveProps } from "./props";

/** What the host sees until the guest has joined. */
export function Invitation({ app, seats, live, game, shown }: LiveProps) {
  const { router, settings, clock } = app;
  const { id, code, codeFor } = game;
  // The code is renewed for as long as somebody is there to read it out.
  useEffect(() => {
    const slackMillis = code ? 1000 : 0;
    return clock.after(codeFor + slackMillis, () => live.ask({ type: "code" }));
  }, [clock, live, code, codeFor]);
  const cancel = async () => {
    if (await live.cancel()) router.switchTab("people");
  };

  const unsaved = seats.isUnsaved(id) ? t("notice.unsaved") : "";
  const problem = problemText(live.connection, live.refusal) || unsaved;
  return (
    <Page layout="narrow" title={t("invitation.title")}>
      <div class="inviting" data-you={game.you}>
        <StatusLine problem={problem} text={t("invitation.about")} />
        <LinkCard route={{ screen: "live", id }} invites />
        <div class="card short-code">
          <p>{t("invitation.code")}</p>
          <strong data-code={code || undefined}>{code ? spacedCode(code) : "…"}</strong>
          <small>
            {t("invitation.code.about", { site: typedSite(), button: t("tab.people") })}
          </small>
        </div>
        <Terms view={shown.view} side={game.you || undefined} />
        <NotifySwitch settings={settings} />
        <p>
          <small>{t("invitation.later")}</small>
        </p>
        <button type="button" class="link" onClick={cancel}>
          {t("invitation.cancel")}
        </button>
      </div>
    </Page>
  );
}
