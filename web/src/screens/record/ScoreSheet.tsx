import { type ComponentChildren, Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { other } from "../../board/scene";
import type { Frame, GameRecord, Tag } from "../../go/protocol";
import { t } from "../../messages";
import { controlName } from "../../messages/clocks";
import { isTimeControl } from "../../route/route";

interface Props {
  record: GameRecord;
  frames: Frame[];
  at: number;
  goTo: (frame: number) => void;
  heading?: ComponentChildren;
}

/** The most tags, and comments on one move, that are drawn. The record itself keeps them all. */
const maxShown = 100;

/** The tags that Morris itself writes are translated. */
function tagName(name: string): string {
  if (name === "White" || name === "Black")
    return t(name === "White" ? "color.white" : "color.black");
  const own = (["Date", "Title", "TimeControl", "Termination"] as const).find((it) => it === name);
  return own ? t(`record.tag.${own}`) : name;
}

function tagValue({ name, value }: Tag): string {
  if (name === "TimeControl" && isTimeControl(value)) return controlName(value);
  if (name === "Termination" && value === "abandoned") return t("record.abandoned");
  return name === "Termination" && value === "time forfeit" ? t("record.onTime") : value;
}

/** A record's tags, and then the moves in two columns with their comments between. */
export function ScoreSheet({ record: { tags, comments }, frames, at, goTo, heading }: Props) {
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    // The move's comment comes into view too, if there is room for both.
    for (const part of ["[aria-current=true] + .remark", "[aria-current=true]"]) {
      list.current?.querySelector(part)?.scrollIntoView({ block: "nearest" });
    }
  }, [at]);

  const commentsAfter = (moves: number) =>
    comments.filter(({ after }) => after === moves).slice(0, maxShown);
  return (
    <section ref={list} class="card score-sheet" aria-label={t("record.moves")}>
      {heading}
      {tags.length > 0 && (
        <p class="tags">
          {tags.slice(0, maxShown).map((tag, i) => (
            <span key={i}>
              {tagName(tag.name)} <bdi>{tagValue(tag)}</bdi>{" "}
            </span>
          ))}
        </p>
      )}
      {frames.map(({ label, scene }, i) => {
        const [, number, move] = /^(\d+)\.+ ?(.+)$/.exec(label) ?? [];
        const mover = other(scene.turn);
        const numbered = mover === "white" || i === 1 || commentsAfter(i - 1).length > 0;
        return (
          <Fragment key={i}>
            {move && numbered && <span aria-hidden="true">{number}.</span>}
            {move && (
              <button
                type="button"
                class={mover}
                aria-label={label}
                aria-current={i === at}
                onClick={() => goTo(i)}
              >
                {move}
              </button>
            )}
            {commentsAfter(i).map(({ text }, n) => (
              <p key={n} class="remark">
                {text}
              </p>
            ))}
          </Fragment>
        );
      })}
      {frames.length === 1 && <p>{t("record.noMoves")}</p>}
    </section>
  );
}
