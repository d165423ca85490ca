import { ending } from "../../features/records/ending";
import { type Certainty, certaintyValues, type GameRecord } from "../../go/protocol";
import { t } from "../../messages";
import type { Route } from "../../route/route";
import { unusualRules } from "../../session/terms";
import { MistakeComment } from "./Comment";
import type { ReviewState } from "./review-state";

interface Props {
  review: ReviewState;
  record: GameRecord;
  route: Route<"review">;
}

/** How the game ended, where it turned, and the only-moves that the player found. */
export function Summary({ review, record, route }: Props) {
  const { outcome, end, terms } = record;
  const { you, turningPoint, report, failed } = review;
  const decided = you && (outcome === "white" || outcome === "black");
  const result = decided
    ? t(outcome === you ? "review.won" : "review.lost")
    : `${t(`games.outcome.${outcome}`)}.`;
  const waiting = failed ? "review.failed" : "review.working";
  return (
    <div class="comment summary" role="status">
      <p>
        <strong>{result}</strong> {end && ending(end, record, route)} {unusualRules(terms)}{" "}
        {turningPoint && t("review.turningPoint")}
      </p>
      {turningPoint ? (
        <MistakeComment review={review} />
      ) : (
        <p>{t(report?.graded ? "review.clean" : waiting)}</p>
      )}
      {report?.done &&
        certaintyValues.map((it) => <OnlyMoves key={it} review={review} certainty={it} />)}
    </div>
  );
}

function OnlyMoves({ review, certainty }: { review: ReviewState; certainty: Certainty }) {
  const found = review.framesWhere(
    (at) => review.graded(at)?.only && review.graded(at)?.certainty === certainty,
  );
  if (found.length === 0) return null;
  return (
    <p class="only-moves">
      {t(`review.${certainty}.found.${review.you ? "you" : "side"}`, { count: found.length })}{" "}
      {found.map((at) => (
        <button key={at} type="button" class="link" onClick={() => review.goTo(at)}>
          {review.frames[at]?.label}
        </button>
      ))}
    </p>
  );
}
