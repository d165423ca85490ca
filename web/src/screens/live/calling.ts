import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { other } from "../../board/scene";
import { SpeakerContext } from "../../board/sound";
import { notify } from "../../browser/notifications";
import { t } from "../../messages";
import { linkTo } from "../../route/links";
import { addressOf } from "../../route/route";
import type { LiveGame } from "../../session/live";
import { isNotifying } from "./notifying";
import { namesIn } from "./status";

/**
 * Calls the player to their turn, and the host to a game that has begun: by the tab's title, a
 * sound, and if the page is hidden a notification.
 */
export function useCall({ id, game, shown }: LiveGame): void {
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

  const hosted = useRef(false);
  hosted.current ||= stage === "invited";
  const begun = hosted.current && stage === "playing" && shown?.view.moves === 0;
  const friend = game?.you ? namesIn(game)(other(game.you)) : "";
  useNotification(id, begun || due ? t(begun ? "notify.begun" : "notify.turn", { friend }) : "");
}

/** Shows news that comes while the page is hidden, until the player is back or it is no longer true. */
function useNotification(id: string, news: string): void {
  useLayoutEffect(() => {
    const close = () => void notify({ tag: id });
    const closeIfSeen = () => document.hidden || close();
    // A title is plain text on every system, so that is where the friend's name goes.
    const shown = {
      title: news,
      body: t("title"),
      link: linkTo(addressOf({ screen: "live", id })),
    };
    if (news && document.hidden && isNotifying()) void notify({ tag: id, shown });
    // An earlier page may have left one behind.
    closeIfSeen();
    document.addEventListener("visibilitychange", closeIfSeen);
    return () => {
      document.removeEventListener("visibilitychange", closeIfSeen);
      close();
    };
  }, [id, news]);
}
