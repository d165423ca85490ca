import { useLayoutEffect, useMemo } from "preact/hooks";
import { Connection } from "../../live/connection";
import { t } from "../../messages";
import { Page } from "../../ui/Page";
import type { ScreenProps } from "../shared/screen";
import { ByMessage } from "./ByMessage";
import { CodeEntry } from "./CodeEntry";
import { Invite } from "./Invite";

/** The ways to begin a game with someone on another device. */
export function Friend({ app, route }: ScreenProps<"friend">) {
  const connection = useMemo(() => new Connection(), []);
  useLayoutEffect(() => () => connection.close(), [connection]);
  const { link } = connection;
  return (
    <Page kind="narrow" title={t("friend.title")}>
      {link === "connecting" ? (
        <p role="status">{t("live.connecting")}</p>
      ) : link === "absent" ? (
        <ByMessage app={app} />
      ) : (
        <>
          <Invite app={app} route={route} connection={connection} />
          <CodeEntry app={app} connection={connection} />
        </>
      )}
    </Page>
  );
}
