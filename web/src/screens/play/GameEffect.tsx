import "./game-effect.css";
import { Emblem } from "../../features/opponents/Emblem";
import type { LadderProgress, View } from "../../go/protocol";
import { t } from "../../messages";
import { isTop, opponentName, signed } from "../../messages/opponents";

/** What a finished game did to the ladder and the rating, or why it did nothing. */
export function GameEffect({ view, ladder }: { view: View; ladder: LadderProgress }) {
  const { opponent, helped, practice } = view;
  const { rated, change, passed } = ladder.last;
  const everPassed = ladder.levels.some((level) => level.opponent === opponent && level.passed);
  const goal = isTop(opponent) ? "hold" : "beat";
  const place = passed ? "now" : everPassed ? "before" : "notYet";
  return (
    <div class="game-effect">
      <Emblem of={opponent} passed={everPassed} />
      <p>
        <b class={passed ? "passed" : ""}>
          {t(`ladder.${goal}.${place}`, { opponent: opponentName(opponent) })}
        </b>{" "}
        {rated ? (
          <span>
            {t("rating.game")} <b>{ladder.ratings.at(-1)}</b>{" "}
            {change !== null && `(${signed(change)})`}
          </span>
        ) : (
          <span>
            {t(
              `rating.unmoved.${practice ? "practice" : helped ? "helped" : isTop(opponent) ? "top" : "game"}`,
            )}
          </span>
        )}
      </p>
    </div>
  );
}
