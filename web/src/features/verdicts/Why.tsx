/** An explanation of a wrong move: its words, its lines to play, and what it shows on the board. */
import type { ComponentChildren } from "preact";
import { other } from "../../board/scene";
import type { Color, Explanation, Move, Outlook, ShownLine } from "../../go/protocol";
import { t } from "../../messages";
import { Icon } from "../../ui/Icon";
import { Sign, type Tone } from "./ContrastMarks";
import { betterText, loses, playedText } from "./explanation";
import { OutlookPicture } from "./OutlookPicture";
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
}

interface WhyProps extends Props {
  /** What follows the name of the move played. */
  grade?: ComponentChildren;
  /** What ends the words about it. */
  children?: ComponentChildren;
}

/**
 * The better move and what it achieves, and then the move played and what it allows. A puzzle has
 * only the second. An estimate is hedged once, in its first words.
 */
export function Why({ why, you, playback, grade, children }: WhyProps) {
  const { certainty, better, reply } = why;
  const [fault, sequel] = playedText(why, you);
  if (!better) {
    const hedge = certainty === "estimated" ? t("explain.estimated") : "";
    return fault || sequel ? <p>{[hedge, fault, sequel].filter(Boolean).join(" ")}</p> : null;
  }
  const mover = better.scenes[0]?.turn ?? "white";
  const [merit, plan] = betterText(why, you);
  const names = { move: why.playedName, side: t(`color.${mover}`) };
  return (
    <>
      <Card tone="better" outlook={why.betterMarks.outlook} shown={playback.line === better}>
        <strong>{t(`explain.better.${certainty}`, { move: better.name })}</strong> {merit}{" "}
        <Numbers tone="better" side={mover} steps={why.betterMarks.steps} />
        {plan}
      </Card>
      <Card
        tone="played"
        outlook={why.playedMarks.outlook}
        shown={reply !== null && playback.line === reply}
      >
        <strong>{t(`explain.played.${mover === you ? "you" : "side"}`, names)}</strong> {grade}{" "}
        {fault}{" "}
        {sequel && <Numbers tone="played" side={other(mover)} steps={why.playedMarks.steps} />}
        {sequel} {children}
      </Card>
    </>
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

interface CardProps {
  tone: Tone;
  outlook: Outlook | null;
  shown: boolean;
  children: ComponentChildren;
}

/** The words about one of the two moves, beside the sign that it has on the board. */
function Card({ tone, outlook, shown, children }: CardProps) {
  return (
    <p class={`move-card ${tone} ${shown ? "shown" : ""}`}>
      <svg viewBox="-30 -30 60 60" aria-hidden="true">
        <Sign tone={tone} />
      </svg>
      <span>
        {outlook && <OutlookPicture outlook={outlook} tone={tone} />}
        {children}
      </span>
    </p>
  );
}

/** A button for each move's line, in the order of the words. */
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
      {button(better, t(loses(why) ? "why.better" : "why.win"))}
      {button(reply, t(loses(why) ? "why.show" : "why.defence"))}
    </div>
  );
}
