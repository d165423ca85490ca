import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import {
  type Collection,
  finishedPuzzles,
  gradeName,
  nextPuzzleIn,
} from "../../features/exercises/collection";
import { goalText, PuzzleBoard } from "../../features/exercises/PuzzleBoard";
import { addProgress, updateTraining } from "../../features/exercises/progress";
import { withPuzzles } from "../../features/exercises/with-puzzles";
import { linkFormat, Share } from "../../features/records/Share";
import { useHomework } from "../../features/rooms/homework";
import { coach } from "../../go/coach";
import type { ListedPuzzle } from "../../go/protocol";
import { language, t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import { usualGames } from "../../session/terms";
import { historyLength, merged, streakOf } from "../../storage/training";
import { BoardPage } from "../../ui/BoardPage";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Page";
import type { ScreenProps } from "../screen";
import { PuzzleSets } from "./PuzzleSets";

type Props = ScreenProps<"puzzles" | "puzzle"> & { collection: Collection };

/**
 * Puzzles opens on one to solve. Besides a puzzle's key, an address may have the id "today", "next"
 * for the next one of its set that fits the player, or "sets" for the list of the sets.
 */
export const Puzzle = withPuzzles<ScreenProps<"puzzles" | "puzzle">>((props) => {
  const { app, route, collection } = props;
  if (route.screen === "puzzle" && route.id === "sets")
    return <PuzzleSets app={app} collection={collection} />;
  return <ChosenPuzzle {...props} />;
});

/** The key of the puzzle that a route stands for at this moment. */
function keyFor({ app, route, collection }: Props): string {
  const next = (set?: string) => nextPuzzleIn(collection.setNamed(set), app);
  if (route.screen === "puzzles")
    return streakOf(app.training.data).today ? next() : collection.daily.key;
  if (route.id === "next") return next(route.set);
  return route.id === "today" ? collection.daily.key : route.id;
}

function ChosenPuzzle(props: Props) {
  // Solving a puzzle changes which is next, but not which this visit shows.
  const [key] = useVisitState(
    "key",
    useMemo(() => keyFor(props), []),
  );
  const puzzle = props.collection.puzzles.find((it) => it.key === key);
  if (!puzzle) return <Notice title={t("puzzles.title")} text={t("address.unknown")} />;
  return <SitePuzzle {...props} puzzle={puzzle} />;
}

function SitePuzzle({ app, route, collection, puzzle }: Props & { puzzle: ListedPuzzle }) {
  const { set: wanted, embed } =
    route.screen === "puzzle" ? route : { set: undefined, embed: false };
  const { router, progress, training } = app;
  const { key, goal, rating, theme } = puzzle;
  const id = usualGames.includes(puzzle.variant) ? wanted : puzzle.variant;
  const set = useMemo(() => collection.setNamed(id), [collection, id, language()]);
  const questions = useMemo(() => collection.questions(puzzle), [collection, puzzle]);
  const { skill } = training.data;
  const homework = useHomework(app);
  const [sharing, setSharing] = useVisitState("sharing", false);
  // A daily puzzle counts for the day on which it was opened, even if it is solved after midnight.
  const [day] = useVisitState("day", puzzle === collection.daily ? collection.day : "");
  // "today" and "next" are replaced by the key, except in an embed, which must change every day.
  useLayoutEffect(() => {
    if (route.screen === "puzzle" && !embed) router.amend({ ...route, id: key });
  }, [key]);
  // Only the first try at a puzzle says anything of the player's skill.
  const rate = (solved: boolean) =>
    updateTraining(app, (data) => {
      if (finishedPuzzles(progress.data).has(key) || data.missed.includes(key)) return data;
      const skill = coach("puzzle.rate", { skill: data.skill, rating, solved });
      const ratings = [...(data.ratings ?? []), skill.rating].slice(-historyLength);
      return { ...data, skill, ratings, missed: solved ? data.missed : [...data.missed, key] };
    });
  const streak = streakOf(training.data).length;
  const caption = (solved: boolean) => {
    // The theme would give the answer away until then.
    const kind = solved ? t(`theme.${theme}`) : gradeName(puzzle);
    if (embed) return kind;
    if (homework) return t("homework.seen");
    return (
      <span>
        {kind} · {t("puzzles.rating", { rating: coach("puzzle.rating", skill) })}{" "}
        {streak > 0 && (
          <span class="puzzle-streak">
            <Icon name="flame" />
            {t("puzzles.streak", { count: streak })}
          </span>
        )}
      </span>
    );
  };
  const handlers = {
    onFirstTry: rate,
    onSolved: (withoutHelp: boolean) => {
      // Help on an earlier visit counts, until the puzzle has been finished once.
      const unaided = withoutHelp && !training.data.missed.includes(key);
      addProgress(app, { [unaided ? "solved" : "helped"]: [key] });
      updateTraining(app, (data) => ({
        ...merged(data, { days: day ? [day] : [] }),
        missed: data.missed.filter((it) => it !== key),
      }));
    },
    onNext:
      homework?.next ??
      (() => router.replace({ screen: "puzzle", id: nextPuzzleIn(set, app, key), set: set.id })),
  };
  const scene = questions[0]?.view.scene;
  const badge = !sharing && !homework && (
    <>
      <button
        type="button"
        class="pill round"
        aria-label={t("share.title")}
        onClick={() => setSharing(true)}
      >
        <Icon name="send" />
      </button>
      <button
        type="button"
        class="pill"
        onClick={() => router.go({ screen: "puzzle", id: "sets" })}
      >
        {t("puzzles.all")}
      </button>
    </>
  );
  const usualTitle = day ? t("puzzles.daily") : set.name;
  const title = homework ? t("homework.title") : usualTitle;
  return (
    <BoardPage holds={sharing ? undefined : "exercise"} title={title} badge={badge}>
      {sharing && scene ? (
        <>
          <Board bare coordinates scene={scene} />
          <Share
            formats={[linkFormat("puzzle", { screen: "puzzle", id: key })]}
            scene={scene}
            goal={goalText(goal, scene.turn)}
            back={t("variants.done")}
            onDone={() => setSharing(false)}
          />
        </>
      ) : (
        <PuzzleBoard
          app={app}
          questions={questions}
          about={t(`puzzle.${goal}.about`)}
          caption={caption}
          {...(!embed && handlers)}
        />
      )}
    </BoardPage>
  );
}
