import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { SpeakerContext } from "../../board/sound";
import { t } from "../../messages";
import { LiveGame } from "../../session/live";
import { Notice, Page, Waiting } from "../../ui/Page";
import { trouble } from "../shared/inviting";
import type { ScreenProps } from "../shared/screen";
import { Invitation } from "./Invitation";
import { Join, TakeSeat } from "./Join";
import { OtherDevice, Watchers } from "./Links";
import { LiveBoard } from "./LiveBoard";

/** A live game, at whatever stage it is, for its host, its guest or anyone else. */
export function Live({ app, route }: ScreenProps<"live">) {
  const { id, pass } = route;
  const { router, seats, library } = app;
  const live = useMemo(() => new LiveGame(id, seats, library), [id, seats, library]);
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
  if (shut) return <Notice title={title} text={trouble(shut === "malformed" ? "noGame" : shut)} />;
  if (!game) {
    return (
      <Page title={title}>
        <p role="status">{trouble(link) || t("live.connecting")}</p>
      </Page>
    );
  }
  if (!shown) return <Waiting title={title} />;
  if (game.stage === "cancelled") return <Notice title={title} text={t("live.cancelled")} />;
  const props = { app, live, game, shown };
  if (pass && !game.you) return <TakeSeat {...props} pass={pass} />;
  if (game.stage === "invited") return game.you ? <Invitation {...props} /> : <Join {...props} />;
  if (route.for === "watchers") return <Watchers {...props} />;
  if (route.for === "device") return <OtherDevice {...props} />;
  return <LiveBoard {...props} />;
}

/** Calls the player to their turn, and the host to a game that has begun: by the tab's title and a sound. */
function useCall({ game, shown }: LiveGame): void {
  const speaker = useContext(SpeakerContext);
  const stage = shown && game?.you ? game.stage : undefined;
  const due = stage === "playing" && shown?.view.prompt !== "wait";
  const title = due ? t("live.tab", { title: t("title") }) : t("title");
  useLayoutEffect(() => {
    document.title = title;
    return () => {
      document.title = t("title");
    };
  }, [title]);

  const before = useRef({ stage, due });
  useLayoutEffect(() => {
    const was = before.current;
    before.current = { stage, due };
    if (was.stage && stage === "playing" && (was.stage === "invited" || (due && !was.due)))
      speaker?.chime();
  }, [speaker, stage, due]);
}
