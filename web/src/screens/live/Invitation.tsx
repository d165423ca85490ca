import { useEffect } from "preact/hooks";
import { trouble } from "../../features/invitations/trouble";
import { t } from "../../messages";
import { linkTo } from "../../route/links";
import { Page } from "../../ui/Page";
import { Handout } from "./Handout";
import { NotifySwitch } from "./NotifySwitch";
import type { LiveProps } from "./props";
import { Terms } from "./Terms";

/** What the host sees until the guest has joined. */
export function Invitation({ app: { router, settings }, seats, live, game, shown }: LiveProps) {
  const { id, code, codeFor } = game;
  // The code is renewed for as long as somebody is there to read it out.
  useEffect(() => {
    const slackMillis = code ? 1000 : 0;
    const timer = setTimeout(() => live.ask({ type: "code" }), codeFor + slackMillis);
    return () => clearTimeout(timer);
  }, [live, code, codeFor]);
  const cancel = async () => {
    if (await live.cancel()) router.replace({ screen: "friend" });
  };

  const site = linkTo("").replace(/^\w+:\/\/|\/(index\.html)?$/g, "");
  const fault =
    trouble(live.link) || trouble(live.refusal) || (seats.isUnsaved(id) && t("notice.unsaved"));
  return (
    <Page kind="narrow" title={t("invitation.title")}>
      <div class="inviting" data-you={game.you}>
        <p role="status" class={fault ? "refusal" : ""}>
          {fault || t("invitation.about")}
        </p>
        <Handout route={{ screen: "live", id }} invites />
        <div class="card short-code">
          <p>{t("invitation.code")}</p>
          <strong data-code={code || undefined}>{code ? code.replace(/\d{4}/, "$& ") : "…"}</strong>
          <small>{t("invitation.code.about", { site, button: t("friend.title") })}</small>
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
