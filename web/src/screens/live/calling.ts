import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { SpeakerContext } from "../../board/sound";
import { t } from "../../messages";
import type { LiveGame } from "../../session/live";

/** Calls the player to their turn, and the host to a game that has begun: by the tab's title and a sound. */
export function useCall({ game, shown }: LiveGame): void {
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
