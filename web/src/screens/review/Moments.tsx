import { useEffect, useRef } from "preact/hooks";
import { other } from "../../board/scene";
import { t } from "../../messages";
import { source } from "../../session/reasons";
import type { Reviewing } from "./reviewing";

/** A button for each move that changed the result. */
export function Moments({ review }: { review: Reviewing }) {
  const list = useRef<HTMLElement>(null);
  const at = review.at.value;
  const moments = review.keyMoments;
  useEffect(() => {
    list.current
      ?.querySelector("[aria-current=true]")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [at]);

  if (moments.length === 0) {
    const waiting = review.failed.value ? "review.failed" : "review.working";
    return <p class="moments">{t(review.report.value?.done ? "review.clean" : waiting)}</p>;
  }
  return (
    <nav ref={list} class="moments" aria-label={t("review.moments")}>
      {moments.map((frame) => {
        const { label = "", scene } = review.frames[frame] ?? {};
        const graded = review.graded(frame);
        const grade = graded?.grade === "mistake" ? "mistake" : "blunder";
        const basis = source(graded ?? { exact: false });
        return (
          <button
            key={frame}
            type="button"
            class={scene && other(scene.turn)}
            aria-current={frame === at}
            aria-label={`${label}, ${t(`grade.${basis}.${grade}`)}`}
            onClick={() => review.goTo(frame)}
          >
            {label}
            <b class={grade}>{grade === "mistake" ? "?" : "??"}</b>
          </button>
        );
      })}
    </nav>
  );
}
