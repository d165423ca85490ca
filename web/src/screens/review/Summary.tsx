import type { Sheet } from "../../go/protocol";
import { t } from "../../messages";
import type { Route } from "../../route/route";
import { unusual } from "../../session/terms";
import { ending } from "../shared/ending";
import type { Film } from "../shared/film";
import { Flagged } from "./Comment";
import type { Reviewing } from "./reviewing";

interface Props {
  review: Reviewing;
  film: Film;
  sheet: Sheet;
  route: Route<"review">;
}

/** How the game ended, where it turned, and the only-moves that the player found. */
export function Summary({ review, film, sheet: { outcome, end, terms }, route }: Props) {
  const { you, turningPoint } = review;
  const decided = you && (outcome === "white" || outcome === "black");
  const result = decided
    ? t(outcome === you ? "review.won" : "review.lost")
    : `${t(`games.outcome.${outcome}`)}.`;
  const waiting = review.failed.value ? "review.failed" : "review.working";
  const found = review.where((at) => review.graded(at)?.only);
  return (
    <div class="comment summary" role="status">
      <p>
        <strong>{result}</strong> {end && ending(end, route)} {unusual(terms)}
      </p>
      {turningPoint ? (
        <Flagged review={review} film={film} lead={t("review.turningPoint")} />
      ) : (
        <p>{t(review.report.value?.graded ? "review.clean" : waiting)}</p>
      )}
      {review.report.value?.done && found.length > 0 && (
        <p class="found">
          {t(you ? "review.found.you" : "review.found.side", { count: found.length })}{" "}
          {found.map((at) => (
            <button key={at} type="button" class="link" onClick={() => review.goTo(at)}>
              {review.frames[at]?.label}
            </button>
          ))}
        </p>
      )}
    </div>
  );
}
