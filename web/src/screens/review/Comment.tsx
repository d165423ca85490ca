import { LineButtons, Why } from "../../features/verdicts/Why";
import type { GradedMove } from "../../go/protocol";
import { t } from "../../messages";
import { likelyResult, outlook } from "../../session/reasons";
import type { ReviewState } from "./review-state";

/** What the review says of the move on show. */
export function Comment({ review }: { review: ReviewState }) {
  const { at, report } = review;
  const [frame, graded] = [review.frames[at], review.graded(at)];
  const outlookAfter = ({ after }: GradedMove) =>
    report?.drawsAssumeLimit && after === "exact.draw"
      ? t("outlook.limited.draw")
      : outlook(review.mover(at), after, frame?.over);
  return (
    <div class="comment" role="status">
      {review.flagged(at) ? (
        <MistakeComment review={review} />
      ) : (
        <p>
          <strong>{frame?.label || t("review.start")}</strong>{" "}
          {graded?.only && <b class="only">{t(`grade.${graded.certainty}.only`)}</b>}{" "}
          {graded && outlookAfter(graded)}
        </p>
      )}
    </div>
  );
}

/** What the review says of a mistake or blunder. `lead` comes before the move's name. */
export function MistakeComment({ review, lead }: { review: ReviewState; lead?: string }) {
  const { at, you, report, playback } = review;
  const graded = review.flagged(at);
  if (!graded || graded.grade === "ok") return null;
  const [certainty, mover] = [graded.certainty, review.mover(at)];
  const lost = likelyResult(graded.before) === "win" ? "winToLoss" : "drawToLoss";
  const change = graded.grade === "mistake" ? "winToDraw" : lost;
  const limited = report?.drawsAssumeLimit && [graded.before, graded.after].includes("exact.draw");
  return (
    <>
      <p>
        <strong>
          {lead} {review.frames[at]?.label}
        </strong>{" "}
        <b class={graded.grade}>{t(`grade.${certainty}.${graded.grade}`)}</b>{" "}
        {t(`review.${certainty}.${change}.${mover === you ? "you" : "side"}`, {
          mover: t(`color.${mover}`),
        })}
        {limited && ` ${t("review.limited")}`}
      </p>
      {graded.why && <Why why={graded.why} you={you} playback={playback} />}
      {graded.why && <LineButtons why={graded.why} playback={playback} />}
    </>
  );
}
