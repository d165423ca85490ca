import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../messages";
import { feedOf } from "../../session/feed";
import { Page } from "../../ui/Page";
import type { ScreenProps } from "../screen";
import { ByMessage } from "./ByMessage";
import { CodeEntry } from "./CodeEntry";
import { Invite } from "./Invite";

/** The ways to begin a game with someone on another device. */
export function Friend({ app, route }: ScreenProps<"friend">) {
  const { connection } = feedOf(app);
  const [unmounted] = useState(() => new AbortController());
  useLayoutEffect(() => {
    connection.retry();
    return () => unmounted.abort();
  }, [connection, unmounted]);
  return (
    <Page kind="narrow" title={t("friend.title")}>
      {connection.state === "connecting" ? (
        <p role="status">{t("live.connecting")}</p>
      ) : connection.state === "absent" ? (
        <ByMessage app={app} />
      ) : (
        <>
          <Invite app={app} route={route} signal={unmounted.signal} />
          <CodeEntry app={app} signal={unmounted.signal} />
        </>
      )}
    </Page>
  );
}
