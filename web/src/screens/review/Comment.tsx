import { other } from "../../board/scene";
import type { Advice, GradedMove } from "../../go/protocol";
import { t } from "../../messages";
import { explain, outlook, source } from "../../session/reasons";
import type { Reviewing } from "./reviewing";

/** What the review says of the move on show. Its two pieces of advice switch the board between them. */
export function Comment({ review }: { review: Reviewing }) {
  const at = review.at.value;
  const frame = review.frames[at];
  const graded = review.graded(at);
  if (!frame) return null;
  const mover = other(frame.scene.turn);
  const basis = source(graded ?? { exact: false });
  const borrowed =
    review.report.value?.drawsAssumeLimit && graded?.exact && graded.after === "draw";

  const choice = (side: "better" | "reply", advice: Advice | null | undefined) =>
    advice && (
      <button
        type="button"
        class="advice"
        aria-pressed={review.showing.value === side}
        onClick={() => {
          review.showing.value = side;
        }}
      >
        <b>{t(`review.${basis}.${side}`)}</b> {explain(advice)}
      </button>
    );

  return (
    <div class="comment" role="status">
      <p>
        <strong>{frame.label || t("review.start")}</strong>{" "}
        {graded && graded.grade !== "ok" && (
          <>
            <b class={`grade ${graded.grade}`}>{t(`grade.${basis}.${graded.grade}`)}</b>{" "}
            {t(`review.${basis}.${change(graded)}`, { mover: t(`color.${mover}`) })}
          </>
        )}
        {graded?.grade === "ok" &&
          (borrowed
            ? t("outlook.limited.draw")
            : outlook(mover, graded.after, frame.over ? "over" : basis))}
      </p>
      {choice("better", graded?.better)}
      {choice("reply", graded?.reply)}
    </div>
  );
}

function change({ before, after }: GradedMove) {
  if (after === "draw") return "winToDraw";
  return before === "win" ? "winToLoss" : "drawToLoss";
}
