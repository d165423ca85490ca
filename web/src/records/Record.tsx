import "./records.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { analyse, openReview } from "../coach/open";
import { Arrow, Study } from "../coach/Study";
import { prompt } from "../game/sentences";
import { go } from "../go/core";
import { GoError } from "../go/instance";
import { t } from "../messages";
import { inWords } from "../messages/cause";
import type { Attempt, Cause, Frame, Move, Sheet } from "../protocol";
import { settings } from "../settings";
import { Button } from "../ui/Button";
import { Page, Waiting } from "../ui/Page";
import { Moves } from "./Moves";
import { closeRecord, type Shown, shown } from "./open";
import { Share } from "./Share";

/** Any game, apart from the table: to step through, share, or answer with a move. */
export function Record() {
  const game = shown.value;
  const frames = useMemo(() => game && framesOf(game), [game]);
  if (!game || !frames) return <Waiting title={t("record.title.link")} onBack={closeRecord} />;
  const title = t(`record.title.${game.origin}`);
  if (typeof frames === "string" || "refused" in game) {
    return (
      <Page title={title} onBack={closeRecord}>
        <p class="refusal" role="status">
          {t("open.refused", { cause: String(frames) })}
        </p>
      </Page>
    );
  }
  return (
    <Study title={title} onBack={closeRecord}>
      <Viewer key={(game.received ?? game.sheet).link} game={game} frames={frames} />
    </Study>
  );
}

/** The boards of a game, or the reason why it cannot be shown. */
function framesOf(game: Shown | { refused: Cause }): Frame[] | string {
  try {
    return "refused" in game ? inWords(game.refused) : go("review.frames", game.sheet.link);
  } catch (error) {
    if (error instanceof GoError) return inWords(error.cause);
    throw error;
  }
}

function Viewer({ game, frames }: { game: Shown; frames: Frame[] }) {
  const { sheet, received, you = null, opponent = settings.value.opponent } = game;
  const { link, moves, outcome } = sheet;
  const [sharing, setSharing] = useState(game.sharing ?? false);
  const [stepped, setStepped] = useState({ link, at: moves });
  const at = stepped.link === link ? stepped.at : moves;
  const goTo = (frame: number) => setStepped({ link, at: Math.max(0, Math.min(frame, moves)) });
  const reply = useReply(game);
  const asking = at === moves && !sharing ? reply : null;
  const scene = asking?.view.scene ?? frames[at]?.scene;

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
      <Board bare coordinates scene={scene} onMove={asking?.onMove} />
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
              {asking && game.origin === "link" && `${t("record.yourMove")} `}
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
              <Button onClick={() => replace(game, { ...(received ?? sheet) })}>
                {t("control.undo")}
              </Button>
            ) : (
              <>
                <Button onClick={() => analyse(go("review.branch", { link, moves: at }))}>
                  {t("review.analyse")}
                </Button>
                {moves > 0 && (
                  <Button onClick={() => openReview({ link, you, opponent })}>
                    {t("review.title")}
                  </Button>
                )}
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

/** Lets the player add one move to an unfinished game from elsewhere, on a table of its own. */
function useReply(game: Shown) {
  const { sheet, origin, received } = game;
  const open = sheet.outcome === "unfinished" && origin !== "table" && !received;
  const start = useMemo(
    () => open && go("review.branch", { link: sheet.link, moves: sheet.moves }),
    [open, sheet],
  );
  const [tried, setTried] = useState<Attempt & { on: Sheet }>();
  if (!start) return null;
  const { view, refusal } = tried?.on === sheet ? tried : { view: start, refusal: "" as const };
  const attempt = (next: Attempt) => {
    const move = next.view.moves[start.moves.length];
    if (move) replace(game, go("record.extend", { text: sheet.text, move }), sheet);
    else setTried({ ...next, on: sheet });
  };
  const onMove = (move: Move) => attempt(go("table.try", { save: view.save, ...move }));
  return { view, refusal, onMove };
}

/** The address follows a shared game, so that a reload keeps the move. */
function replace({ origin }: Shown, sheet: Sheet, received?: Sheet): void {
  shown.value = { origin, sheet, ...(received && { received }) };
  if (origin === "link") history.replaceState(null, "", sheet.link);
}
