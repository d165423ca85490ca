import { Board } from "../../board/Board";
import { ending } from "../../features/records/ending";
import { formsOf, Share } from "../../features/records/Share";
import { isAbandoned, sheetOf } from "../../features/records/sheet";
import { useRuling } from "../../features/verdicts/permission";
import type { Frame, Sheet } from "../../go/protocol";
import { t } from "../../messages";
import { inWords } from "../../messages/cause";
import { analysisAt } from "../../route/game-at";
import { useNoted } from "../../route/hooks";
import { Correspondence, linkUntil } from "../../session/correspondence";
import { prompt } from "../../session/sentences";
import { unusualRules } from "../../session/terms";
import { Steppers } from "../../ui/Arrow";
import { useArrowKeys } from "../../ui/arrow-keys";
import { Button } from "../../ui/Button";
import type { ScreenProps } from "../screen";
import { FriendField, WhichGame } from "./Friend";
import { Moves } from "./ScoreSheet";
import { useReply } from "./reply";

/** What is known of the game beyond its address. */
export interface Shown {
  sheet: Sheet;
  /** The sheet as it came, once the player has added a move to it. */
  received?: Sheet;
}

interface Props extends ScreenProps<"record">, Shown {
  frames: Frame[];
  /** Whether it was read from a text, by the coach. */
  fromText: boolean;
  /** The player has added a move, or taken it back. */
  change: (shown: Shown) => void;
}

export function Viewer({ app, route, sheet, received, frames, fromText, change }: Props) {
  const { router, library, game } = app;
  const { link, moves, end } = sheet;
  const [sharing, setSharing] = useNoted("sharing", route.share === true);
  const at = Math.min(route.move ?? moves, moves);
  const goTo = (frame: number) =>
    router.amend({ ...route, move: frame < moves ? Math.max(0, frame) : undefined });

  const inProgress = route.from === "play";
  const games = new Correspondence(library, route.thread);
  const rivals = !route.from || route.from === "file" ? games.rivals(sheet) : [];
  const known = !inProgress && rivals.length === 0;
  const byMessage = known ? games.gameAt(link) : undefined;
  // A game for two may go on by message.
  const sendable = inProgress && route.opponent === "person" && !end;
  const thread = sendable ? game.session?.view.id : (byMessage?.thread ?? route.thread);
  const answered = byMessage !== undefined && byMessage.you !== sheet.turn;
  const sending = answered && (received !== undefined || !end);
  const later = known && !byMessage ? games.gameBeyond(sheet) : undefined;
  const open = !end && known && !answered;
  const reply = useReply(sheet, fromText, open, (longer) =>
    change({ sheet: longer, received: sheet }),
  );
  const asking = at === moves && !sharing ? reply?.session : undefined;
  const scene = asking?.view.scene ?? frames[at]?.scene;

  const takeBack = () =>
    answered
      ? change({ sheet: received ?? sheetOf({ link: linkUntil(link, moves - 1) }) })
      : asking?.act("undo");
  const analyse = () =>
    sheet.annotated || sheet.comments.length > 0
      ? router.go({ screen: "analysis", link, move: at }, { text: sheet.text })
      : router.go(analysisAt({ link, moves: at }));
  const review = () => {
    const you = route.you ?? byMessage?.you ?? undefined;
    const flag = end?.reason === "time" || undefined;
    const abandoned = isAbandoned(sheet) || undefined;
    router.go({ screen: "review", link, you, opponent: route.opponent, flag, abandoned });
  };

  // The ways to a verdict are not offered where there would be none.
  const serious = inProgress && game.session?.view.canHint === false;
  const judgeable = !useRuling(app, { link, moves })?.refusal && !serious;

  useArrowKeys((by) => sharing || goTo(at + by));
  if (!scene) return null;

  const { turn } = scene;
  const status = (): [headline: string, more?: string] => {
    if (rivals.length > 0) return [t("record.which")];
    if (asking?.refusal) return [t(`refusal.${asking.refusal}`)];
    if (asking) return [prompt(asking.view), byMessage || !route.from ? t("record.yourMove") : ""];
    if (at < moves || (!end && !answered)) return [`${t(`setup.turn.${turn}`)}.`];
    if (end) return [`${t(`games.outcome.${sheet.outcome}`)}.`, ending(end, sheet, route)];
    return [t("record.played"), t("record.waiting")];
  };
  const [headline, more] = status();
  return (
    <>
      <Board
        bare
        coordinates
        scene={scene}
        onSelect={() => asking?.refuse("")}
        onMove={asking && reply?.onMove}
      />
      {sharing ? (
        <Share
          forms={formsOf(sheet, { link, moves: at }, thread)}
          scene={scene}
          back={t("record.moves")}
          onDone={() => setSharing(false)}
        />
      ) : (
        <>
          <div class="study-panel record">
            <p role="status">
              <strong class={asking?.refusal ? "refusal" : ""}>{headline}</strong> {more}
            </p>
            {rivals.length > 0 && (
              <WhichGame
                games={rivals}
                onChoose={({ thread }) => router.amend({ ...route, thread })}
              />
            )}
            {later && (
              <p class="reader-note">
                {t("record.later")}{" "}
                <button
                  type="button"
                  class="link"
                  onClick={() =>
                    router.replace({
                      ...route,
                      link: later.link,
                      move: undefined,
                      thread: later.thread,
                    })
                  }
                >
                  {t("record.latest")}
                </button>
              </p>
            )}
            {unusualRules(sheet.terms) && <p class="reader-note">{unusualRules(sheet.terms)}</p>}
            {sheet.annotated && <p class="reader-note">{t("record.annotated")}</p>}
            {sheet.notes.map(inWords).map((note) => (
              <p key={note} class="reader-note">
                {note}
              </p>
            ))}
            <Moves
              sheet={sheet}
              frames={frames}
              at={at}
              goTo={goTo}
              heading={byMessage && <FriendField library={library} game={byMessage} />}
            />
          </div>
          <div class="study-controls crowded">
            <Steppers atStart={at === 0} atEnd={at === moves} onStep={(by) => goTo(at + by)} />
            {sending || asking?.view.scene.takeable.length ? (
              <Button onClick={takeBack}>{t("control.undo")}</Button>
            ) : (
              judgeable && (
                <>
                  <Button onClick={analyse}>{t("review.analyse")}</Button>
                  {moves > 0 && <Button onClick={review}>{t("review.title")}</Button>}
                </>
              )
            )}
            <Button primary onClick={() => setSharing(true)}>
              {t(sending ? (moves > 1 ? "record.sendBack" : "record.send") : "share.title")}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
