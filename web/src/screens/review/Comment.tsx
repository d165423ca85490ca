import { Why } from "../../features/verdicts/Why";
import type { GradedMove } from "../../go/protocol";
import { t } from "../../messages";
import { outlook } from "../../session/reasons";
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

/** What the review says of a mistake or blunder: the better move first, once that has been found. */
export function MistakeComment({ review }: { review: ReviewState }) {
  const { at, you, report, playback } = review;
  const graded = review.flagged(at);
  if (!graded || graded.grade === "ok") return null;
  const { why, grade, certainty } = graded;
  const label = review.frames[at]?.label ?? "";
  // An explanation that is an estimate says so in its first words, which covers the grade too.
  const hedged = why?.certainty === "estimated";
  const named = <b class={grade}>{t(`grade.${hedged ? "exact" : certainty}.${grade}`)}</b>;
  if (!why) {
    return (
      <p>
        <strong>{label}</strong> {named}
      </p>
    );
  }
  const limited = report?.drawsAssumeLimit && [graded.before, graded.after].includes("exact.draw");
  return (
    <>
      <Why why={why} you={you} playback={playback} grade={named}>
        {(!you || you === review.mover(at)) && (
          <button type="button" class="link" onClick={() => review.practise(why.practice)}>
            {t("step.practise")}
          </button>
        )}
      </Why>
      {limited && <p>{t("review.limited")}</p>}
    </>
  );
}
