import type { Color } from "../../go/protocol";
import { t } from "../../messages";
import type { ReviewState } from "./review-state";

/** Who stood better after each move, with White above the middle. It is also a slider through the game. */
export function Graph({ review }: { review: ReviewState }) {
  const { frames, at, report } = review;
  const last = frames.length - 1;
  const known = (frame: number) => review.graded(frame) ?? review.graded(frame + 1);
  const x = (frame: number) => (100 * frame) / Math.max(last, 1);
  const y = (frame: number) => 50 - 40 * (known(frame) ? (report?.whitesLead[frame] ?? 0) : 0);
  const area = (clamp: (a: number, b: number) => number) =>
    `M0 50L${frames.map((_, frame) => `${x(frame)} ${clamp(50, y(frame))}`).join("L")}V50Z`;
  const wins = (side: Color) =>
    side === review.you ? t("graph.you") : t("graph.side", { side: t(`color.${side}`) });

  return (
    <div class="graph">
      <p class="legend">
        <span>{wins("white")}</span>
        <span>{t("worth.exact.draw")}</span>
        <span>{wins("black")}</span>
      </p>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="white" d={area(Math.min)} />
          <path class="black" d={area(Math.max)} />
          <path class="level" d="M-9 50H109" />
          <path class="cursor" d={`M${x(at)} 0V100`} />
        </svg>
        {review.framesWhere(review.flagged).map((frame) => (
          <span
            key={frame}
            class={`dot ${review.graded(frame)?.grade}`}
            style={{ left: `${x(frame)}%`, top: `${y(frame)}%` }}
          />
        ))}
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          aria-label={t("review.graph")}
          aria-valuetext={frames[at]?.label || t("review.start")}
          onInput={(event) => review.goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      {!report?.done && <progress aria-label={t("review.working")} value={report?.progress ?? 0} />}
    </div>
  );
}
