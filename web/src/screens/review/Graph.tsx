import { t } from "../../messages";
import type { Reviewing } from "./reviewing";

/** Who stood better, move by move: White's share is the pale one. It is also the slider through the game. */
export function Graph({ review }: { review: Reviewing }) {
  const last = review.frames.length - 1;
  const at = review.at.value;
  const known = (frame: number) => review.graded(frame) ?? review.graded(frame + 1);
  const x = (frame: number) => (100 * frame) / Math.max(last, 1);
  const y = (frame: number) =>
    50 - 40 * (known(frame) ? (review.report.value?.standing[frame] ?? 0) : 0);
  const curve = review.frames.map((_, frame) => `${x(frame)} ${y(frame)}`).join("L");

  return (
    <div class="graph">
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="white" d={`M-9 100V${y(0)}L${curve}H109V100Z`} />
          <path class="level" d="M-9 50H109" />
          <path class="cursor" d={`M${x(at)} 0V100`} />
        </svg>
        {review.keyMoments.map((frame) => (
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
          aria-valuetext={review.frames[at]?.label || t("review.start")}
          onInput={(event) => review.goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      {!review.report.value?.done && (
        <progress aria-label={t("review.working")} value={review.report.value?.progress ?? 0} />
      )}
    </div>
  );
}
