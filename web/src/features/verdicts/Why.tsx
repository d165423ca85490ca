/** An explanation of a wrong move: its words, its lines to play, and what it shows on the board. */
import type { ComponentChildren } from "preact";
import { other, stonesOf } from "../../board/scene";
import type { Color, Explanation, Move, Scene, ShownLine } from "../../go/protocol";
import { t } from "../../messages";
import { Sign, type Tone } from "./ContrastMarks";
import { betterText, loses, playedText } from "./explanation";
import { LinePicture } from "./LinePicture";
import type { Playback } from "./playback";

export { wrongMoveBoard } from "./wrong-move-board";
export { loses };

/** The headline for a move that misses an exercise's goal. It names the result only if that is exact. */
export function wrongMoveHeadline(why: Explanation | null): string {
  if (why?.after === "exact.loss") return t("drill.lost");
  return t(why?.after === "exact.draw" ? "drill.slipped" : "puzzle.wrong");
}

interface Props {
  why: Explanation;
  you: Color | null;
  playback: Playback;
  /** What follows the name of the move played. */
  grade?: ComponentChildren;
  /** What ends the words about it. */
  children?: ComponentChildren;
}

/**
 * The better move and what it achieves, and then the move played and what it allows. A puzzle has
 * only the second. An estimate is hedged once, in its first words.
 */
export function Why({ why, you, playback, grade, children }: Props) {
  const { certainty, better, reply } = why;
  const [fault, sequel] = playedText(why, you);
  if (!better) {
    const hedge = certainty === "estimated" ? t("explain.estimated") : "";
    return fault || sequel ? <p>{[hedge, fault, sequel].filter(Boolean).join(" ")}</p> : null;
  }
  const start = better.scenes[0] as Scene;
  const mover = start.turn;
  const [merit, plan] = betterText(why, you);
  const side = t(`color.${mover}`);
  // A new key begins the lines again.
  const key = `${why.playedName} ${stonesOf(start)}`;
  const picture = (tone: Tone, line: ShownLine | null) =>
    line && (
      <LinePicture key={key} why={why} tone={tone} start={start} line={line} playback={playback} />
    );
  return (
    <div class="move-cards">
      <Card tone="better" picture={picture("better", better)}>
        <Heading text={t(`explain.better.${certainty}`)} move={better.name} /> {merit}{" "}
        <Numbers tone="better" side={mover} steps={why.betterMarks.steps} />
        {plan}
      </Card>
      <Card tone="played" picture={picture("played", reply)}>
        <Heading
          text={t(`explain.played.${mover === you ? "you" : "side"}`, { side })}
          move={why.playedName}
        />{" "}
        {grade} {fault}{" "}
        {sequel && <Numbers tone="played" side={other(mover)} steps={why.playedMarks.steps} />}
        {sequel} {children}
      </Card>
    </div>
  );
}

/** Fills in the {move} of a text, and keeps its name on one line. */
function Heading({ text, move }: { text: string; move: string }) {
  const [before, after] = text.split("{move}");
  return (
    <strong>
      {before}
      <span class="move-name">{move}</span>
      {after}
    </strong>
  );
}

/** The numbered stones of the moves that would follow, as the board shows them. */
function Numbers({ tone, side, steps }: { tone: Tone; side: Color; steps: Move[] }) {
  return (
    <span class={`numbers contrast ${tone}`} aria-hidden="true">
      {steps.map((_, i) => (
        <i key={i} class={side} data-number={i + 1} />
      ))}
    </span>
  );
}

/** The words about one of the two moves, between the sign that it has on the board and its line. */
function Card(props: { tone: Tone; picture: ComponentChildren; children: ComponentChildren }) {
  const { tone, picture, children } = props;
  return (
    <div class={`move-card ${tone}`}>
      <p>
        <svg viewBox="-30 -30 60 60" aria-hidden="true">
          <Sign tone={tone} />
        </svg>
        {children}
      </p>
      {picture}
    </div>
  );
}
