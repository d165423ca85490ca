import { useLayoutEffect, useMemo } from "preact/hooks";
import { problemText } from "../../features/invitations/problem";
import { t } from "../../messages";
import { feedOf } from "../../session/feed";
import { LiveGame } from "../../session/live-game";
import { Notice, Pending, Waiting } from "../../ui/Page";
import type { ScreenProps } from "../screen";
import { useArrangement } from "./arranged";
import { Cancelled } from "./Cancelled";
import { Invitation } from "./Invitation";
import { Join, TakeSeat } from "./Join";
import { LiveBoard } from "./LiveBoard";
import { Seats } from "./Seats";
import { useTurnAlert } from "./turn-alert";
import { Watchers } from "./Watchers";

/** A live game, at whatever stage it is, for its host, its guest or anyone else. */
export function Live({ app, route }: ScreenProps<"live">) {
  const { id, pass } = route;
  const [{ router, clock }, feed] = [app, feedOf(app)];
  const live = useMemo(() => new LiveGame(id, feed, clock), [id, feed, clock]);
  useLayoutEffect(() => () => live.close(), [live]);
  const { game, shown, connection, unavailable } = live;
  // The link to the first game leads on to the latest rematch.
  const next = pass || route.for ? "" : game?.next;
  useLayoutEffect(() => {
    if (next) router.replace({ screen: "live", id: next });
    else if (pass && game?.you) router.amend({ screen: "live", id });
  }, [router, id, next, pass, game?.you]);
  useTurnAlert(live);
  useArrangement(app, live);

  const title = t("live.title");
  if (route.for === "device") return <Seats app={app} route={{ screen: "seats" }} />;
  if (unavailable) return <Notice title={title} text={problemText(unavailable)} />;
  if (!game)
    return <Pending title={title} text={problemText(connection) || t("live.connecting")} />;
  if (!shown) return <Waiting title={title} />;
  const props = { app, seats: feed.seats, live, game, shown };
  if (game.stage === "cancelled") return <Cancelled {...props} />;
  if (pass && !game.you) return <TakeSeat {...props} pass={pass} />;
  if (game.stage === "invited") return game.you ? <Invitation {...props} /> : <Join {...props} />;
  if (route.for === "watchers") return <Watchers {...props} />;
  return <LiveBoard {...props} />;
}
