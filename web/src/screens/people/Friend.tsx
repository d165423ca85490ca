import { useLayoutEffect } from "preact/hooks";
import { t } from "../../messages";
import { feedOf } from "../../session/feed";
import { Page } from "../../ui/Page";
import { useUnmountSignal } from "../../ui/unmount-signal";
import type { ScreenProps } from "../screen";
import { ByMessage } from "./ByMessage";
import { CodeEntry } from "./CodeEntry";
import { Invite } from "./Invite";

/** The ways to begin a game with someone on another device. */
export function Friend({ app, route }: ScreenProps<"friend">) {
  const { connection } = feedOf(app);
  const signal = useUnmountSignal();
  useLayoutEffect(() => void connection.retry(), [connection]);
  return (
    <Page layout="narrow" title={t("friend.title")}>
      {connection.state === "connecting" ? (
        <p role="status">{t("live.connecting")}</p>
      ) : connection.state === "absent" ? (
        <ByMessage app={app} />
      ) : (
        <>
          <Invite app={app} route={route} signal={signal} />
          <CodeEntry app={app} signal={signal} />
        </>
      )}
    </Page>
  );
}
