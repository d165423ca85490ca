import { useLayoutEffect, useMemo } from "preact/hooks";
import { trouble } from "../../features/invitations/trouble";
import { t } from "../../messages";
import { feedOf } from "../../session/feed";
import { LiveGame } from "../../session/live";
import { Notice, Page, Waiting } from "../../ui/Page";
import type { ScreenProps } from "../screen";
import { useCall } from "./calling";
import { Invitation } from "./Invitation";
import { Join, TakeSeat } from "./Join";
import { LiveBoard } from "./LiveBoard";
import { Seats } from "./Seats";
import { whyCancelled } from "./status";
import { Watchers } from "./Watchers";

/** A live game, at whatever stage it is, for its host, its guest or anyone else. */
export function Live({ app, route }: ScreenProps<"live">) {
  const { id, pass } = route;
  const [{ router }, feed] = [app, feedOf(app)];
  const live = useMemo(() => new LiveGame(id, feed), [id, feed]);
  useLayoutEffect(() => () => live.close(), [live]);
  const { game, shown, link, shut } = live;
  // The first link stays good through every rematch.
  const next = pass || route.for ? "" : game?.next;
  useLayoutEffect(() => {
    if (next) router.replace({ screen: "live", id: next });
    else if (pass && game?.you) router.amend({ screen: "live", id });
  }, [router, id, next, pass, game?.you]);
  useCall(live);

  const title = t("live.title");
  if (route.for === "device") return <Seats app={app} route={{ screen: "seats" }} />;
  if (shut) return <Notice title={title} text={trouble(shut === "malformed" ? "noGame" : shut)} />;
  if (!game) {
    return (
      <Page title={title}>
        <p role="status">{trouble(link) || t("live.connecting")}</p>
      </Page>
    );
  }
  if (!shown) return <Waiting title={title} />;
  if (game.stage === "cancelled")
    return <Notice title={title} text={whyCancelled(game, shown.view)} />;
  const props = { app, seats: feed.seats, live, game, shown };
  if (pass && !game.you) return <TakeSeat {...props} pass={pass} />;
  if (game.stage === "invited") return game.you ? <Invitation {...props} /> : <Join {...props} />;
  if (route.for === "watchers") return <Watchers {...props} />;
  return <LiveBoard {...props} />;
}
