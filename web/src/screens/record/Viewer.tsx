import { Board } from "../../board/Board";
import { ending } from "../../features/records/ending";
import { hasRemarks, isAbandoned, recordOf } from "../../features/records/record";
import { gameFormats, Share } from "../../features/records/Share";
import { useVerdictCheck } from "../../features/verdicts/permission";
import type { Frame, GameRecord } from "../../go/protocol";
import { t } from "../../messages";
import { inWords } from "../../messages/cause";
import { analysisAt } from "../../route/game-at";
import { useVisitState } from "../../route/hooks";
import { Correspondence, linkUntil } from "../../session/correspondence";
import { prompt } from "../../session/sentences";
import { unusualRules } from "../../session/terms";
import type { LibraryGame } from "../../storage/library-game";
import { Steppers } from "../../ui/Arrow";
import { useArrowKeys } from "../../ui/arrow-keys";
import { Button } from "../../ui/Button";
import type { ScreenProps } from "../screen";
import { FriendField, WhichGame } from "./Friend";
import { useReply } from "./reply";
import { ScoreSheet } from "./ScoreSheet";

/** What is known of the game beyond its address. */
export interface ShownRecord {
  record: GameRecord;
  /** The record as it came, once the player has added a move to it. */
  received?: GameRecord;
}

interface Props extends ScreenProps<"record">, ShownRecord {
  frames: Frame[];
  /** Whether it was read from a text, by the coach. */
  fromText: boolean;
  /** Called when the player has added a move, or taken it back. */
  onChange: (shown: ShownRecord) => void;
}

export function Viewer({ app, route, record, received, frames, fromText, onChange }: Props) {
  const { router, library, game } = app;
  const { link, moves, end } = record;
  const [sharing, setSharing] = useVisitState("sharing", route.share === true);
  const at = Math.min(route.move ?? moves, moves);
  const goTo = (frame: number) =>
    router.amend({ ...route, move: frame < moves ? Math.max(0, frame) : undefined });

  const inProgress = route.from === "play";
  const games = new Correspondence(library, route.thread);
  const candidates = !route.from || route.from === "file" ? games.candidates(record) : [];
  const matchable = !inProgress && candidates.length === 0;
  const byMessage = matchable ? games.gameAt(link) : undefined;
  // A game for two may go on by message.
  const sendable = inProgress && route.opponent === "person" && !end;
  const thread = sendable ? game.session?.view.id : (byMessage?.thread ?? route.thread);
  const answered = byMessage !== undefined && byMessage.you !== record.turn;
  const sending = answered && (received !== undefined || !end);
  const laterGame = matchable && !byMessage ? games.gameBeyond(record) : undefined;
  const mayReply = !end && matchable && !answered;
  const reply = useReply(record, fromText, mayReply, (longer) =>
    onChange({ record: longer, received: record }),
  );
  const replying = at === moves && !sharing ? reply?.session : undefined;
  const scene = replying?.view.scene ?? frames[at]?.scene;

  const takeBack = () =>
    answered
      ? onChange({ record: received ?? recordOf({ link: linkUntil(link, moves - 1) }) })
      : replying?.act("undo");
  const showLatest = ({ link, thread }: LibraryGame) =>
    router.replace({ ...route, link, move: undefined, thread });
  const analyse = () =>
    hasRemarks(record)
      ? router.go({ screen: "analysis", link, move: at }, { text: record.text })
      : router.go(analysisAt({ link, moves: at }));
  const review = () => {
    const you = route.you ?? byMessage?.you ?? undefined;
    const flag = end?.reason === "time" || undefined;
    const abandoned = isAbandoned(record) || undefined;
    router.go({ screen: "review", link, you, opponent: route.opponent, flag, abandoned });
  };

  // Analyse and Review are not offered for a game that may not be helped.
  const serious = inProgress && game.session?.view.canHint === false;
  const mayAnalyse = !useVerdictCheck(app, { link, moves })?.refusal && !serious;

  useArrowKeys((by) => sharing || goTo(at + by));
  if (!scene) return null;

  const { turn } = scene;
  const status = (): [headline: string, more?: string] => {
    if (candidates.length > 0) return [t("record.which")];
    if (replying?.refusal) return [t(`refusal.${replying.refusal}`)];
    if (replying)
      return [prompt(replying.view), byMessage || !route.from ? t("record.yourMove") : ""];
    if (at < moves || (!end && !answered)) return [`${t(`setup.turn.${turn}`)}.`];
    if (end) return [`${t(`games.outcome.${record.outcome}`)}.`, ending(end, record, route)];
    return [t("record.played"), t("record.waiting")];
  };
  const [headline, more] = status();
  const annotated = record.annotated ? t("record.annotated") : "";
  const notes = [unusualRules(record.terms), annotated, ...record.notes.map(inWords)];
  return (
    <>
      <Board
        bare
        coordinates
        scene={scene}
        onSelect={() => replying?.refuse("")}
        onMove={replying && reply?.onMove}
      />
      {sharing ? (
        <Share
          formats={gameFormats(record, { link, moves: at }, thread)}
          scene={scene}
          back={t("record.moves")}
          onDone={() => setSharing(false)}
        />
      ) : (
        <>
          <div class="board-panel record">
            <p role="status">
              <strong class={replying?.refusal ? "refusal" : ""}>{headline}</strong> {more}
            </p>
            {candidates.length > 0 && (
              <WhichGame
                games={candidates}
                onChoose={({ thread }) => router.amend({ ...route, thread })}
              />
            )}
            {laterGame && (
              <p class="reader-note">
                {t("record.later")}{" "}
                <button type="button" class="link" onClick={() => showLatest(laterGame)}>
                  {t("record.latest")}
                </button>
              </p>
            )}
            {notes.filter(Boolean).map((note) => (
              <p key={note} class="reader-note">
                {note}
              </p>
            ))}
            <ScoreSheet
              record={record}
              frames={frames}
              at={at}
              goTo={goTo}
              heading={byMessage && <FriendField library={library} game={byMessage} />}
            />
          </div>
          <div class="board-controls crowded">
            <Steppers atStart={at === 0} atEnd={at === moves} onStep={(by) => goTo(at + by)} />
            {sending || replying?.view.scene.takeable.length ? (
              <Button onClick={takeBack}>{t("control.undo")}</Button>
            ) : (
              mayAnalyse && (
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
