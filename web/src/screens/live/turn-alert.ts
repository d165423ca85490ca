import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { SpeakerContext } from "../../board/sound";
import { t } from "../../messages";
import type { LiveGame } from "../../session/live-game";

/** Changes the tab's title on the player's turn. It chimes then, and when a guest joins the host. */
export function useTurnAlert({ game, shown }: LiveGame): void {
  const speaker = useContext(SpeakerContext);
  const stage = shown && game?.you ? game.stage : undefined;
  const yourTurn = stage === "playing" && shown?.view.prompt !== "wait";
  const title = yourTurn ? t("live.tab", { title: t("title") }) : t("title");
  useLayoutEffect(() => {
    document.title = title;
    return () => {
      document.title = t("title");
    };
  }, [title]);

  const before = useRef({ stage, yourTurn });
  useLayoutEffect(() => {
    const was = before.current;
    before.current = { stage, yourTurn };
    const joined = was.stage === "invited" && stage === "playing";
    if (joined || (was.stage && yourTurn && !was.yourTurn)) speaker?.chime();
  }, [speaker, stage, yourTurn]);
}
