import { useContext, useLayoutEffect } from "preact/hooks";
import { other } from "../../board/scene";
import { SpeakerContext } from "../../board/sound";
import type { Game } from "../../live/protocol";
import { t } from "../../messages";
import { isEmbedded } from "../../route/route";
import { isWall, tabShownBy } from "../../route/tabs";
import { hasMoved } from "../../session/calls";
import { type Feed, feedIfAny } from "../../session/feed";
import type { App } from "../app";

/** Calls the player, on any screen, to a game or a challenge that waits for them. */
export function CallBanner({ app }: { app: App }) {
  const feed = feedIfAny(app);
  return feed && !isEmbedded(app.router.visit.route) ? <Calls app={app} feed={feed} /> : null;
}

function Calls({ app, feed }: { app: App; feed: Feed }) {
  const { router } = app;
  const { route } = router.visit;
  const speaker = useContext(SpeakerContext);
  const shown = route.screen === "live" ? route.id : "";
  const game = feed.calls.games.find(({ id }) => id !== shown);
  const visit = feed.visit;
  const challenge = visit?.membership?.challenges?.find(({ own }) => !own);
  const { seeking } = feed.pool;

  useLayoutEffect(() => void (shown && feed.calls.reach(shown)), [shown]);
  useLayoutEffect(() => {
    if (!game || !feed.calls.reach(game.id) || hasMoved(game)) return;
    speaker?.chime();
    if (mayLeave(app, feed, game)) goTo(app, feed, game);
  }, [game?.id]);
  useLayoutEffect(() => void (challenge && speaker?.chime()), [challenge?.member]);
  useLayoutEffect(() => {
    // The People tab shows a dot meanwhile.
    document.documentElement.toggleAttribute("data-seeking", seeking);
    return () => document.documentElement.removeAttribute("data-seeking");
  }, [seeking]);

  if (isWall(route)) return null;
  const isAtBoard =
    route.screen === "play" ||
    ["playing", "over"].includes(feed.reports.of(shown)?.game?.stage ?? "");
  const besideBack = !isAtBoard && !tabShownBy(route);
  const isInRoom = (id: string) => route.screen === "room" && route.id === id && !route.show;
  if (game && !isInRoom(game.room)) {
    return (
      <Banner
        besideBack={besideBack}
        text={t("call.game", { name: game[other(game.you || "white")].name })}
        onAccept={() => goTo(app, feed, game)}
        onDismiss={() => feed.calls.dismiss(game.id)}
      />
    );
  }
  if (!visit || !challenge || isInRoom(visit.id)) return null;
  const { member, name } = challenge;
  const accept = () => {
    void visit.act("challenge", { member });
    router.go({ screen: "room", id: visit.id });
  };
  return (
    <Banner
      besideBack={besideBack}
      text={t("room.challenged", { name })}
      onAccept={accept}
      onDismiss={() => visit.act("decline", { member })}
    />
  );
}

interface BannerProps {
  text: string;
  besideBack: boolean;
  onAccept: () => void;
  onDismiss: () => void;
}

function Banner(props: BannerProps) {
  return (
    <div class={props.besideBack ? "call beside-back" : "call"} role="alert">
      <p>{props.text}</p>
      <button type="button" class="button primary" onClick={props.onAccept}>
        {t("call.go")}
      </button>
      <button type="button" class="close" aria-label={t("call.dismiss")} onClick={props.onDismiss}>
        ×
      </button>
    </div>
  );
}

/** Whether the page is at a live board on which the player has no move left to make. */
function isAtIdleBoard({ router }: App, feed: Feed): boolean {
  const { route } = router.visit;
  const game = route.screen === "live" ? feed.reports.of(route.id)?.game : undefined;
  return game !== undefined && (!game.you || game.stage === "over" || game.stage === "cancelled");
}

/**
 * Whether to take the player to a new game unasked. A round does so from anywhere but a game of
 * their own, and any other game only from where they were waiting for it.
 */
function mayLeave(app: App, feed: Feed, { round }: Game): boolean {
  const { route } = app.router.visit;
  if (route.screen === "live") return isAtIdleBoard(app, feed);
  if (route.screen === "play") return round > 0 && Boolean(app.game.session?.view.end);
  return !isWall(route) && (round > 0 || route.screen === "room" || tabShownBy(route) === "people");
}

function goTo(app: App, feed: Feed, { id }: Game): void {
  app.router[isAtIdleBoard(app, feed) ? "replace" : "go"]({ screen: "live", id });
}
