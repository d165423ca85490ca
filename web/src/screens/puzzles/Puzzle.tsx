import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import { addProgress, updateTraining } from "../../features/exercises/progress";
import { linkFormat, Share } from "../../features/records/Share";
import { coach } from "../../go/coach";
import type { ListedPuzzle } from "../../go/protocol";
import { language, t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import { usualGames } from "../../session/terms";
import { merged } from "../../storage/training";
import { BoardPage } from "../../ui/BoardPage";
import { Notice } from "../../ui/Page";
import type { ScreenProps } from "../screen";
import { type Collection, finishedPuzzles, goalText, gradeName, nextPuzzleIn } from "./collection";
import { PuzzleBoard } from "./PuzzleBoard";
import { withPuzzles } from "./with-puzzles";

export const Puzzle = withPuzzles<ScreenProps<"puzzle">>((props) => {
  const { daily, puzzles } = props.collection;
  const { id } = props.route;
  const puzzle = id === "today" ? daily : puzzles.find(({ key }) => key === id);
  if (!puzzle) return <Notice title={t("puzzles.title")} text={t("address.unknown")} />;
  return <SitePuzzle {...props} puzzle={puzzle} />;
});

interface Props extends ScreenProps<"puzzle"> {
  collection: Collection;
  puzzle: ListedPuzzle;
}

function SitePuzzle({ app, route, collection, puzzle }: Props) {
  const { router, progress, training } = app;
  const { key, goal, rating, theme } = puzzle;
  const id = usualGames.includes(puzzle.variant) ? route.set : puzzle.variant;
  const set = useMemo(() => collection.setNamed(id), [collection, id, language()]);
  const questions = useMemo(() => collection.questions(puzzle), [collection, puzzle]);
  const { skill } = training.data;
  const [sharing, setSharing] = useVisitState("sharing", false);
  // A daily puzzle counts for the day on which it was opened, even if it is solved after midnight.
  const [day] = useVisitState("day", puzzle === collection.daily ? collection.day : "");
  // The address "today" is replaced by the key, except in an embed, which must change every day.
  useLayoutEffect(() => void (route.embed || router.amend({ ...route, id: key })), [key]);
  // Only the first try at a puzzle says anything of the player's skill.
  const rate = (solved: boolean) =>
    updateTraining(app, (data) => {
      if (finishedPuzzles(progress.data).has(key) || data.missed.includes(key)) return data;
      const skill = coach("puzzle.rate", { skill: data.skill, rating, solved });
      return { ...data, skill, missed: solved ? data.missed : [...data.missed, key] };
    });
  // The theme would give the answer away.
  const caption = (solved: boolean) =>
    [
      gradeName(puzzle),
      solved && t(`theme.${theme}`),
      !route.embed && t("puzzles.rating", { rating: coach("puzzle.rating", skill) }),
    ]
      .filter(Boolean)
      .join(" · ");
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
    onNext: () =>
      router.replace({ screen: "puzzle", id: nextPuzzleIn(set, app, key), set: set.id }),
  };
  const scene = questions[0]?.view.scene;
  const badge = !sharing && (
    <button type="button" class="pill" onClick={() => setSharing(true)}>
      {t("share.title")}
    </button>
  );
  const title = day ? t("puzzles.daily") : set.name;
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
          {...(!route.embed && handlers)}
        />
      )}
    </BoardPage>
  );
}
