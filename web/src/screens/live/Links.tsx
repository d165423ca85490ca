/** The links that a game in progress hands out. */
import { useEffect, useState } from "preact/hooks";
import { secretName } from "../../browser/names";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Handout } from "./Handout";
import { Fault } from "./Join";
import type { LiveProps } from "./props";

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

export function OtherDevice({ app, live }: LiveProps) {
  const [pass, setPass] = useState("");
  useEffect(() => {
    const made = secretName();
    void live.ask({ type: "carry", pass: made }).then((done) => done && setPass(made));
  }, [live]);
  return (
    <Page kind="narrow" title={t("device.title")}>
      <div class="inviting">
        <p>{t("device.about")}</p>
        {pass && <Handout route={{ screen: "live", id: live.id, pass }} />}
        <Fault live={live} />
        <Button onClick={() => app.router.back()}>{t("live.back")}</Button>
      </div>
    </Page>
  );
}
