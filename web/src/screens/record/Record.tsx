import { useEffect } from "preact/hooks";
import { Board } from "../../board/Board";
import { go } from "../../go/core";
import type { Frame, Sheet } from "../../go/protocol";
import { t } from "../../messages";
import { useNoted } from "../../route/hooks";
import { prompt } from "../../session/sentences";
import { Arrow } from "../../ui/Arrow";
import { Button } from "../../ui/Button";
import { Study } from "../../ui/Study";
import { FromGo } from "../shared/FromGo";
import { analysisAt, type ScreenProps } from "../shared/screen";
import { sheetOf } from "../shared/sheet";
import { Moves } from "./Moves";
import { useReply } from "./reply";
import { Share } from "./Share";

/** What is known of the game beyond its address. */
interface Shown {
  sheet: Sheet;
  /** The sheet as it came, once the player has added a move to it. */
  received?: Sheet;
}

/** Any game, apart from the one in progress: to step through, share, or answer with a move. */
export function Record({ app, route }: ScreenProps<"record">) {
  const [noted, note] = useNoted<Shown | null>("shown", null);
  const title = t(`record.title.${route.from ?? "link"}`);
  const read = () => ({
    frames: go("review.frames", route.link),
    ...(noted?.sheet.link === route.link ? noted : { sheet: sheetOf(route) }),
  });
  // The address follows a reply, so that it is the link to send back.
  const show = (shown: Shown) => {
    note(shown);
    app.router.amend({ ...route, link: shown.sheet.link, move: undefined });
  };
  return (
    <FromGo title={title} read={read} of={route.link}>
      {(game) => (
        <Study title={title}>
          <Viewer {...game} app={app} route={route} show={show} />
        </Study>
      )}
    </FromGo>
  );
}

interface Props extends ScreenProps<"record">, Shown {
  frames: Frame[];
  show: (shown: Shown) => void;
}

function Viewer({ app: { router }, route, sheet, received, frames, show }: Props) {
  const { link, moves, outcome } = sheet;
  const [sharing, setSharing] = useNoted("sharing", route.share === true);
  const at = Math.min(route.move ?? moves, moves);
  const goTo = (frame: number) =>
    router.amend({ ...route, move: frame < moves ? Math.max(0, frame) : undefined });
  const open = outcome === "unfinished" && route.from !== "play" && !received;
  const reply = useReply(sheet, open, (longer) => show({ sheet: longer, received: sheet }));
  const asking = at === moves && !sharing ? reply?.session : undefined;
  const scene = asking?.view.scene ?? frames[at]?.scene;
  const analyse = () => router.go(analysisAt({ link, moves: at }));
  const review = () =>
    router.go({ screen: "review", link, you: route.you, opponent: route.opponent });

  useEffect(() => {
    const steer = (event: KeyboardEvent) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step && !sharing && !event.defaultPrevented && !event.altKey) goTo(at + step);
    };
    addEventListener("keydown", steer);
    return () => removeEventListener("keydown", steer);
  });
  if (!scene) return null;

  const { white, black, turn } = scene;
  const standing =
    at === moves && outcome !== "unfinished"
      ? t(`games.outcome.${outcome}`)
      : received && at === moves
        ? t("record.played")
        : t(`setup.turn.${turn}`);
  return (
    <>
      <Board bare coordinates scene={scene} onMove={asking && reply?.onMove} />
      {sharing ? (
        <Share sheet={sheet} at={at} onDone={() => setSharing(false)} />
      ) : (
        <>
          <div class="study-panel record">
            <p role="status">
              <strong class={asking?.refusal ? "refusal" : ""}>
                {asking?.refusal
                  ? t(`refusal.${asking.refusal}`)
                  : asking
                    ? prompt(asking.view)
                    : `${standing}.`}
              </strong>{" "}
              {asking && !route.from && `${t("record.yourMove")} `}
              {white.hand + black.hand > 0 &&
                t("analysis.hands", { white: white.hand, black: black.hand })}
            </p>
            <Moves sheet={sheet} frames={frames} at={at} goTo={goTo} />
          </div>
          <div class="study-controls">
            <Arrow
              name={t("review.previous")}
              points="left"
              disabled={at === 0}
              onClick={() => goTo(at - 1)}
            />
            <Arrow
              name={t("review.next")}
              points="right"
              disabled={at === moves}
              onClick={() => goTo(at + 1)}
            />
            {received || asking?.view.scene.takeable.length ? (
              <Button onClick={() => (received ? show({ sheet: received }) : asking?.act("undo"))}>
                {t("control.undo")}
              </Button>
            ) : (
              <>
                <Button onClick={analyse}>{t("review.analyse")}</Button>
                {moves > 0 && <Button onClick={review}>{t("review.title")}</Button>}
              </>
            )}
            <Button primary onClick={() => setSharing(true)}>
              {t(received ? "record.sendBack" : "share.title")}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
