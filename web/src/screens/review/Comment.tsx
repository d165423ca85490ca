import type { Playback } from "../../features/verdicts/playback";
import { Lines, Why } from "../../features/verdicts/Why";
import type { GradedMove } from "../../go/protocol";
import { t } from "../../messages";
import { likeliest, outlook } from "../../session/reasons";
import type { Reviewing } from "./review-state";

interface Props {
  review: Reviewing;
  playback: Playback;
}

/** What the review says of the move on show. */
export function Comment({ review, playback }: Props) {
  const { at } = review;
  const [frame, graded] = [review.frames[at], review.graded(at)];
  const standing = ({ after }: GradedMove) =>
    review.assumesLimit && after === "exact.draw"
      ? t("outlook.limited.draw")
      : outlook(review.mover(at), after, frame?.over);
  return (
    <div class="comment" role="status">
      {review.flagged(at) ? (
        <Flagged review={review} playback={playback} />
      ) : (
        <p>
          <strong>{frame?.label || t("review.start")}</strong>{" "}
          {graded?.only && <b class="only">{t(`grade.${graded.certainty}.only`)}</b>}{" "}
          {graded && standing(graded)}
        </p>
      )}
    </div>
  );
}

/** The move on show, which changed the result. `lead` comes before its name. */
export function Flagged({ review, playback, lead }: Props & { lead?: string }) {
  const { at, you } = review;
  const graded = review.flagged(at);
  if (!graded || graded.grade === "ok") return null;
  const [basis, mover] = [graded.certainty, review.mover(at)];
  const lost = likeliest(graded.before) === "win" ? "winToLoss" : "drawToLoss";
  const change = graded.grade === "mistake" ? "winToDraw" : lost;
  const limited = review.assumesLimit && [graded.before, graded.after].includes("exact.draw");
  return (
    <>
      <p>
        <strong>
          {lead} {review.frames[at]?.label}
        </strong>{" "}
        <b class={graded.grade}>{t(`grade.${basis}.${graded.grade}`)}</b>{" "}
        {t(`review.${basis}.${change}.${mover === you ? "you" : "side"}`, {
          mover: t(`color.${mover}`),
        })}
        {limited && ` ${t("review.limited")}`}
      </p>
      {graded.why && <Why why={graded.why} you={you} playback={playback} />}
      {graded.why && <Lines why={graded.why} playback={playback} />}
    </>
  );
}
