import { useLayoutEffect } from "preact/hooks";
import { WithLibrary } from "../../features/library/WithLibrary";
import { t } from "../../messages";
import { feedOf } from "../../session/feed";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { useUnmountSignal } from "../../ui/unmount-signal";
import type { ScreenProps } from "../screen";
import { ByMessage } from "./ByMessage";
import { CodeEntry } from "./CodeEntry";
import { Invite } from "./Invite";
import { OngoingGames } from "./OngoingGames";

/** Playing others: the games that are going on with friends, and the ways to begin one. */
export function People({ app, route }: ScreenProps<"people" | "friend">) {
  const { connection } = feedOf(app);
  const signal = useUnmountSignal();
  useLayoutEffect(() => void connection.retry(), [connection]);
  const ways = () => {
    if (connection.state === "connecting") return <p role="status">{t("live.connecting")}</p>;
    if (connection.state === "absent") return <ByMessage app={app} />;
    return (
      <>
        <Invite app={app} route={route} signal={signal} />
        <CodeEntry app={app} signal={signal} />
        <Button icon="device" onClick={() => app.router.go({ screen: "seats" })}>
          {t("device.title")}
        </Button>
      </>
    );
  };
  return (
    <Page layout="people" title={t("tab.people")}>
      <WithLibrary library={app.library}>
        {(games) => (
          <div class="people-columns">
            <OngoingGames app={app} games={games} />
            <section>
              <h2>{t("friend.title")}</h2>
              {ways()}
            </section>
          </div>
        )}
      </WithLibrary>
    </Page>
  );
}
