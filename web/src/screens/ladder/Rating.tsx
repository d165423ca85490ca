import type { LadderProgress } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";

/** How many of the latest games the graph covers. */
const trendGames = 20;

/** The player's rating, with a graph of it against the ratings of the levels. */
export function Rating({ progress }: { progress: LadderProgress | undefined }) {
  const ratings = progress?.ratings.slice(-trendGames - 1) ?? [];
  const [first, now] = [ratings[0] ?? 0, ratings.at(-1)];
  const change = `${(now ?? 0) < first ? "−" : "+"}${Math.abs((now ?? 0) - first)}`;
  return (
    <section class="card rating">
      {now !== undefined && (
        <h2>
          {t("ladder.rating")} <strong>{now}</strong>
        </h2>
      )}
      {progress && ratings.length > 1 && (
        <>
          <p class="change">{t("ladder.trend", { change, count: ratings.length - 1 })}</p>
          <Trend ratings={ratings} progress={progress} />
        </>
      )}
      <p>{t("ladder.about")}</p>
    </section>
  );
}

function Trend({ ratings, progress }: { ratings: number[]; progress: LadderProgress }) {
  const [width, height, labelWidth] = [320, 120, 84];
  const ratingMargin = 130;
  const [low, high] = [Math.min(...ratings) - ratingMargin, Math.max(...ratings) + ratingMargin];
  const y = (rating: number) => height - 8 - ((height - 16) * (rating - low)) / (high - low);
  const x = (i: number) => 6 + ((width - labelWidth - 12) * i) / (ratings.length - 1);
  return (
    <svg class="trend" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {progress.levels
        .filter(({ rating }) => rating > Math.max(low, 0) && rating < high)
        .map(({ opponent, rating }) => (
          <g key={opponent}>
            <path d={`M0 ${y(rating)}H${width - labelWidth}`} />
            <text x={width - labelWidth + 8} y={y(rating) + 4}>
              {opponentName(opponent)}
            </text>
          </g>
        ))}
      <polyline points={ratings.map((rating, i) => `${x(i)},${y(rating)}`).join(" ")} />
      <circle cx={x(ratings.length - 1)} cy={y(ratings.at(-1) ?? 0)} r="4.5" />
    </svg>
  );
}
