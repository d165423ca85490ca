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
import { Rooms } from "./Rooms";
import { Strangers } from "./Strangers";

/** Playing others: the games that are going on, and the ways to begin one with a stranger, a room or a friend. */
export function People({ app, route }: ScreenProps<"people" | "friend">) {
  const { connection } = feedOf(app);
  const signal = useUnmountSignal();
  useLayoutEffect(() => void connection.retry(), [connection]);
  const friendHeading = <h2>{t("friend.title")}</h2>;
  const ways = () => {
    if (connection.state === "connecting") return <p role="status">{t("live.connecting")}</p>;
    if (connection.state === "absent") {
      return (
        <>
          {friendHeading}
          <ByMessage app={app} />
        </>
      );
    }
    // The address of the invitation shows that first.
    const friends = (
      <>
        {friendHeading}
        <Invite app={app} route={route} signal={signal} />
      </>
    );
    return (
      <>
        {route.screen === "friend" && friends}
        <Strangers app={app} />
        <Rooms app={app} signal={signal} />
        <div class="room-ways">
          <CodeEntry app={app} signal={signal} />
          <Button icon="people" onClick={() => app.router.go({ screen: "room", id: "new" })}>
            {t("room.new")}
          </Button>
        </div>
        {route.screen !== "friend" && friends}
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
            <section>{ways()}</section>
          </div>
        )}
      </WithLibrary>
    </Page>
  );
}
