import type { GradedMove } from "../../go/protocol";
import { t } from "../../messages";
import { outlook, source } from "../../session/reasons";
import type { Film } from "../shared/film";
import { Lines, Why } from "../shared/Why";
import type { Reviewing } from "./reviewing";

interface Props {
  review: Reviewing;
  film: Film;
}

/** What the review says of the move on show. */
export function Comment({ review, film }: Props) {
  const { at } = review;
  const [frame, graded] = [review.frames[at], review.graded(at)];
  const borrowed =
    review.report.value?.drawsAssumeLimit && graded?.exact && graded.after === "draw";
  const standing = (graded: GradedMove) =>
    borrowed
      ? t("outlook.limited.draw")
      : outlook(review.mover(at), graded.after, frame?.over ? "over" : source(graded));
  return (
    <div class="comment" role="status">
      {review.flagged(at) ? (
        <Flagged review={review} film={film} />
      ) : (
        <p>
          <strong>{frame?.label || t("review.start")}</strong>{" "}
          {graded?.only && <b class="only">{t(`grade.${source(graded)}.only`)}</b>}{" "}
          {graded && standing(graded)}
        </p>
      )}
    </div>
  );
}

/** The move on show, which changed the result. `lead` comes before its name. */
export function Flagged({ review, film, lead }: Props & { lead?: string }) {
  const { at, you } = review;
  const graded = review.flagged(at);
  if (!graded || graded.grade === "ok") return null;
  const [basis, mover, loses] = [source(graded), review.mover(at), graded.grade === "blunder"];
  const change = !loses ? "winToDraw" : graded.before === "win" ? "winToLoss" : "drawToLoss";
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
      </p>
      {graded.why && <Why why={graded.why} loses={loses} you={you} film={film} />}
      {graded.why && <Lines why={graded.why} loses={loses} film={film} />}
    </>
  );
}
