import { useEffect, useRef } from "preact/hooks";
import { t } from "../../messages";
import type { ReviewState } from "./review-state";

const signs = { mistake: "?", blunder: "??", only: "!" };

/** A button for the summary, and one for each move with its grade. */
export function MoveList({ review }: { review: ReviewState }) {
  const list = useRef<HTMLDivElement>(null);
  const { at, showsSummary } = review;
  useEffect(() => {
    // Unlike scrollIntoView, this leaves the panel around the list where it is.
    const [box, shown] = [list.current, list.current?.querySelector<HTMLElement>(".shown")];
    if (!box || !shown) return;
    box.scrollLeft = shown.offsetLeft + (shown.offsetWidth - box.clientWidth) / 2;
    box.scrollTop = shown.offsetTop + (shown.offsetHeight - box.clientHeight) / 2;
    // The grades widen the buttons as they arrive.
  }, [at, review.report?.graded, review.report?.done]);

  const move = (frame: number) => {
    const { label = "" } = review.frames[frame] ?? {};
    const graded = review.graded(frame);
    const grade = graded?.grade === "ok" ? graded.only && "only" : graded?.grade;
    return (
      <button
        key={frame}
        type="button"
        class={`${review.mover(frame)} ${frame === at ? "shown" : ""}`}
        aria-current={frame === at && !showsSummary}
        aria-label={
          graded && grade ? `${label}, ${t(`grade.${graded.certainty}.${grade}`)}` : label
        }
        onClick={() => review.goTo(frame)}
      >
        {label}
        {grade && <b class={grade}>{signs[grade]}</b>}
      </button>
    );
  };
  return (
    <nav class="move-list" aria-label={t("record.moves")}>
      <button type="button" aria-current={showsSummary} onClick={() => review.goTo()}>
        {t("review.summary")}
      </button>
      <div ref={list} class="graded-moves">
        {review.framesWhere((frame) => frame > 0).map(move)}
      </div>
    </nav>
  );
}
