import { useEffect, useRef } from "preact/hooks";
import { t } from "../../messages";
import type { Reviewing } from "./review-state";

const signs = { mistake: "?", blunder: "??", only: "!" };

/** Every move with its grade, after a way back to the summary: a strip, or on a large screen a sheet. */
export function MoveList({ review }: { review: Reviewing }) {
  const list = useRef<HTMLDivElement>(null);
  const { at, summarising } = review;
  useEffect(() => {
    // Unlike scrollIntoView, this leaves the panel around the list where it is.
    const [box, shown] = [list.current, list.current?.querySelector<HTMLElement>(".shown")];
    if (!box || !shown) return;
    box.scrollLeft = shown.offsetLeft + (shown.offsetWidth - box.clientWidth) / 2;
    box.scrollTop = shown.offsetTop + (shown.offsetHeight - box.clientHeight) / 2;
  }, [at]);

  const move = (frame: number) => {
    const { label = "" } = review.frames[frame] ?? {};
    const graded = review.graded(frame);
    const grade = graded?.grade === "ok" ? graded.only && "only" : graded?.grade;
    return (
      <button
        key={frame}
        type="button"
        class={`${review.mover(frame)} ${frame === at ? "shown" : ""}`}
        aria-current={frame === at && !summarising}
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
      <button type="button" aria-current={summarising} onClick={() => review.goTo()}>
        {t("review.summary")}
      </button>
      <div ref={list} class="moments">
        {review.where((frame) => frame > 0).map(move)}
      </div>
    </nav>
  );
}
