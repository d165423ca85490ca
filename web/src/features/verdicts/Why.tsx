/** An explanation of a wrong move: its words, its lines to play, and what it shows on the board. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { spotOf } from "../../board/geometry";
import type { Clock } from "../../browser/clock";
import type { Color, Explanation, Scene, ShownLine } from "../../go/protocol";
import { t } from "../../messages";
import { because, costOf, ideaOf, likeliest } from "../../session/reasons";
import { Steppers } from "../../ui/Arrow";
import { Icon } from "../../ui/Icon";
import { Playback } from "./playback";

export function usePlayback(clock: Clock): Playback {
  const [playback] = useState(() => new Playback(clock));
  useEffect(() => () => playback.stop(), [playback]);
  return playback;
}

/** Whether the move is taken to lose. Otherwise it only lets a win slip. */
export function loses({ after }: Explanation): boolean {
  return likeliest(after) === "loss";
}

/** What an exercise says of a move that misses its proved goal. */
export function rebuke(why: Explanation | null): string {
  if (why?.after === "exact.loss") return t("drill.lost");
  return t(why?.after === "exact.draw" ? "drill.slipped" : "puzzle.wrong");
}

interface Props {
  why: Explanation;
  you: Color | null;
  playback: Playback;
}

/** While the better move of a blunder is on show, the words are about that. */
function showsBetter(why: Explanation, playback: Playback): boolean {
  return loses(why) && playback.line !== null && playback.line === why.better;
}

/** The cause and its cost, or what speaks for the better move. An estimate says so first. */
export function Why({ why, you, playback }: Props) {
  const { certainty, cause, cost, better } = why;
  if (better && showsBetter(why, playback)) {
    return <p>{`${t(`why.${certainty}.better`)} ${because(better, you)}`}</p>;
  }
  const [idea, price] = [ideaOf(cause, you), cost ? costOf(cost, you) : ""];
  const hedge = certainty === "estimated" ? t("why.estimated") : "";
  // The line of a missed win is not the one that followed, and its cost says nothing of the move.
  const missed = cause.ofMove ? [hedge, idea] : [t(`why.${certainty}.missed`), idea, price];
  const words = loses(why) ? [hedge, idea, price] : missed;
  return idea || price ? <p>{words.filter(Boolean).join(" ")}</p> : null;
}

/** A button for each line. The one that shows the cost comes first. */
export function Lines({ why, playback }: Omit<Props, "you">) {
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

/** The arrows that step through a line, and a button to leave it. */
export function PlaybackControls({
  playback,
  children,
}: {
  playback: Playback;
  children: ComponentChildren;
}) {
  const { at, length } = playback;
  return (
    <div class="study-controls playback">
      <Steppers atStart={at === 0} atEnd={at === length} onStep={(by) => playback.step(by)} />
      <span>{t("why.place", { at, of: length })}</span>
      {children}
    </div>
  );
}

/** How many moves before its capture the points of an idea are marked. Earlier they mean nothing yet. */
const markedMoves = 7;

/** What the board shows of a wrong move that led to `after`, as properties for it. */
export function boardOf(after: Scene, why: Explanation | null, playback: Playback) {
  const { line } = playback;
  const at = line ? playback.at : 0;
  const ofCause = !line || line === (why && loses(why) ? why.reply : why?.better);
  const left = 2 * (why?.cost?.moves ?? 1) - 1 - at;
  const near = why?.cause.ofMove ? at === 0 : left > 0 && left <= markedMoves;
  return {
    scene: playback.scene ?? after,
    hint: line && at === 0 && line === why?.better ? line.move : null,
    marked: (ofCause ? near && why?.cause.points : at === 1 && line.points) || [],
    markedMill: why && !showsBetter(why, playback) ? why.cause.mill : [],
    children: (!line || (line === why?.reply && at === 0)) && <Query scene={after} />,
  };
}

/** A question mark on the stone that went wrong. */
function Query({ scene }: { scene: Scene }) {
  const { x, y } = spotOf(scene.variant, scene.last.to);
  return (
    <g class="query" transform={`translate(${x + 38} ${y - 38})`}>
      <circle r="27" />
      <text y="14">?</text>
    </g>
  );
}
