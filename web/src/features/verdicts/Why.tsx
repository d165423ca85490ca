/** An explanation of a wrong move: its words, its lines to play, and what it shows on the board. */
import { spotOf } from "../../board/geometry";
import type { Color, Explanation, Scene, ShownLine } from "../../go/protocol";
import { t } from "../../messages";
import { causeText, costText, likelyResult, reasonText } from "../../session/reasons";
import { Icon } from "../../ui/Icon";
import type { Playback } from "./playback";

/** Whether the wrong move loses, as far as is known. Otherwise it only turns a win into a draw. */
export function loses({ after }: Explanation): boolean {
  return likelyResult(after) === "loss";
}

/** The headline for a move that misses an exercise's goal. It names the result only if that is exact. */
export function wrongMoveHeadline(why: Explanation | null): string {
  if (why?.after === "exact.loss") return t("drill.lost");
  return t(why?.after === "exact.draw" ? "drill.slipped" : "puzzle.wrong");
}

interface Props {
  why: Explanation;
  you: Color | null;
  playback: Playback;
}

/** Whether the board shows the move that should have been played in place of a losing one. */
function showsBetter(why: Explanation, playback: Playback): boolean {
  return loses(why) && playback.line !== null && playback.line === why.better;
}

/** The wrong move's cause and cost, or the reason for the better move while the board shows that. */
export function Why({ why, you, playback }: Props) {
  const { certainty, cause, cost, better } = why;
  if (better && showsBetter(why, playback)) {
    return <p>{`${t(`why.${certainty}.better`)} ${reasonText(better, you)}`}</p>;
  }
  const [idea, loss] = [causeText(cause, you), cost ? costText(cost, you) : ""];
  const caveat = certainty === "estimated" ? t("why.estimated") : "";
  // For a missed win, the cost is what the opponent escaped. It belongs to the winning line, so it is
  // left out where the cause describes the move that was played.
  const missed = cause.ofMove ? [caveat, idea] : [t(`why.${certainty}.missed`), idea, loss];
  const words = loses(why) ? [caveat, idea, loss] : missed;
  return idea || loss ? <p>{words.filter(Boolean).join(" ")}</p> : null;
}

/** A button for each line. The one that shows the cost comes first. */
export function LineButtons({ why, playback }: Omit<Props, "you">) {
  const { better, reply } = why;
  const button = (line: ShownLine | null, name: string) =>
    line && (
      <button
        type="button"
        class="button"
        aria-pressed={playback.line === line}
        onClick={() => playback.play(line)}
      >
        <Icon name="play" />
        {name}
      </button>
    );
  return (
    <div class="lines">
      {loses(why) ? button(reply, t("why.show")) : button(better, t("why.win"))}
      {loses(why) ? button(better, t("why.better")) : button(reply, t("why.defence"))}
    </div>
  );
}

/** A cause's points are marked only this close to the capture. Any earlier they would mean nothing. */
const markedMoves = 7;

/** The board's properties for a wrong move that led to `after`, and for the line being played back. */
export function wrongMoveBoard(after: Scene, why: Explanation | null, playback: Playback) {
  const { line, at } = playback;
  const showsCause = !line || line === (why && loses(why) ? why.reply : why?.better);
  const movesToCapture = 2 * (why?.cost?.moves ?? 1) - 1 - at;
  const marksCause = why?.cause.ofMove
    ? at === 0
    : movesToCapture > 0 && movesToCapture <= markedMoves;
  return {
    scene: line?.scenes[at] ?? after,
    hint: line && at === 0 && line === why?.better ? line.move : null,
    marked: (showsCause ? marksCause && why?.cause.points : at === 1 && line.points) || [],
    markedMill: why && !showsBetter(why, playback) ? why.cause.mill : [],
    children: (!line || (line === why?.reply && at === 0)) && <QuestionMark scene={after} />,
  };
}

/** A question mark on the stone that went wrong. */
function QuestionMark({ scene }: { scene: Scene }) {
  const { x, y } = spotOf(scene.variant, scene.last.to);
  return (
    <g class="question-mark" transform={`translate(${x + 38} ${y - 38})`}>
      <circle r="27" />
      <text y="14">?</text>
    </g>
  );
}
