/** An explanation of a wrong move: its words, its lines to play, and what it shows on the board. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { spotOf } from "../../board/geometry";
import type { Color, Explanation, Scene, ShownLine } from "../../go/protocol";
import { t } from "../../messages";
import { because, costOf, ideaOf } from "../../session/reasons";
import { Steppers } from "../../ui/Arrow";
import { Icon } from "../../ui/Icon";
import { Film } from "./film";

export function useFilm(): Film {
  const [film] = useState(() => new Film());
  useEffect(() => () => film.stop(), [film]);
  return film;
}

interface Props {
  why: Explanation;
  /** Otherwise the move only let a win slip. */
  loses: boolean;
  you: Color | null;
  film: Film;
}

/** The cause and its cost or, while the better move of a blunder is on show, what speaks for that. */
export function Why({ why: { cause, cost, better }, loses, you, film }: Props) {
  if (better && film.line === better && loses) {
    return <p>{`${t("why.better.about")} ${because(better, you)}`}</p>;
  }
  const [idea, price] = [ideaOf(cause, you), cost ? costOf(cost, you) : ""];
  // The line of a missed win is not the one that followed, and its cost says nothing of the move.
  const words = loses ? [idea, price] : cause.ofMove ? [idea] : [t("why.missed"), idea, price];
  return idea || price ? <p>{words.join(" ")}</p> : null;
}

/** A button for each line. The one that shows the cost comes first. */
export function Lines({ why: { better, reply }, loses, film }: Omit<Props, "you">) {
  const button = (line: ShownLine | null, name: string) =>
    line && (
      <button
        type="button"
        class="button"
        aria-pressed={film.line === line}
        onClick={() => film.play(line)}
      >
        <Icon name="play" />
        {name}
      </button>
    );
  return (
    <div class="lines">
      {loses ? button(reply, t("why.show")) : button(better, t("why.win"))}
      {loses ? button(better, t("why.better")) : button(reply, t("why.defence"))}
    </div>
  );
}

/** The arrows that step through a line, and a button to leave it. */
export function FilmControls({ film, children }: { film: Film; children: ComponentChildren }) {
  const { at, length } = film;
  return (
    <div class="study-controls film">
      <Steppers atStart={at === 0} atEnd={at === length} onStep={(by) => film.step(by)} />
      <span>{t("why.place", { at, of: length })}</span>
      {children}
    </div>
  );
}

/** How many moves before its capture the points of an idea are marked. Earlier they mean nothing yet. */
const markedMoves = 7;

/** What the board shows of a wrong move that led to `after`, as properties for it. */
export function boardOf(after: Scene, why: Explanation | null, loses: boolean, film: Film) {
  const { line } = film;
  const at = line ? film.at : 0;
  const ofCause = !line || line === (loses ? why?.reply : why?.better);
  const left = 2 * (why?.cost?.moves ?? 1) - 1 - at;
  const near = why?.cause.ofMove ? at === 0 : left > 0 && left <= markedMoves;
  return {
    scene: film.scene ?? after,
    hint: line && at === 0 && line === why?.better ? line.move : null,
    marked: (ofCause ? near && why?.cause.points : at === 1 && line.points) || [],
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
