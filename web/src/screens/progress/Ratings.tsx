import type { LadderProgress } from "../../go/protocol";
import { t } from "../../messages";
import { signed } from "../../messages/opponents";
import type { Training } from "../../storage/training";

/** The two ratings, which are on different scales, each with its trend. */
export function Ratings({ ladder, training }: { ladder: LadderProgress; training: Training }) {
  const { skill, ratings = [] } = training;
  // A rating that was stored or imported without its history has only itself.
  const puzzles =
    skill.tried === 0 ? [] : ratings.at(-1) === skill.rating ? ratings : [skill.rating];
  return (
    <div class="ratings">
      <Rating of="game" ratings={ladder.ratings} />
      <Rating of="puzzle" ratings={puzzles} />
    </div>
  );
}

function Rating({ of, ratings }: { of: "game" | "puzzle"; ratings: number[] }) {
  const [first = 0, now] = [ratings[0], ratings.at(-1)];
  return (
    <section class="card rating">
      <h2>
        {t(`rating.${of}`)} <strong>{now ?? "–"}</strong>
      </h2>
      {now !== undefined && ratings.length > 1 && <Trend ratings={ratings} />}
      <p>
        {now === undefined || ratings.length === 1
          ? t(`progress.${of}.about`)
          : t(`progress.${of}.trend`, { change: signed(now - first), count: ratings.length - 1 })}
      </p>
    </section>
  );
}

function Trend({ ratings }: { ratings: number[] }) {
  const [width, height, edge] = [160, 44, 5];
  // A few points up or down must not look like a cliff.
  const margin = 40;
  const [low, high] = [Math.min(...ratings) - margin, Math.max(...ratings) + margin];
  const y = (rating: number) => height - (height * (rating - low)) / (high - low);
  const x = (i: number) => edge + ((width - 2 * edge) * i) / (ratings.length - 1);
  const points = ratings.map((rating, i) => `${x(i)},${y(rating)}`).join(" ");
  return (
    <svg class="trend" viewBox={`0 ${-edge} ${width} ${height + 2 * edge}`} aria-hidden="true">
      <polygon points={`${x(0)},${height} ${points} ${x(ratings.length - 1)},${height}`} />
      <polyline points={points} />
      <circle cx={x(ratings.length - 1)} cy={y(ratings.at(-1) ?? 0)} r="3.5" />
    </svg>
  );
}
