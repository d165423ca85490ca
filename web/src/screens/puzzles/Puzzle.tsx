import { useEffect, useMemo, useState } from "preact/hooks";
import { other } from "../../board/scene";
import { go } from "../../go/core";
import type { ListedPuzzle, Task } from "../../go/protocol";
import { t } from "../../messages";
import { useNoted } from "../../route/hooks";
import { Exercise, type Work } from "../../session/exercise";
import { explain } from "../../session/reasons";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Page";
import { Study } from "../../ui/Study";
import { achieve } from "../shared/learning";
import type { App, ScreenProps } from "../shared/screen";
import { HintButton, Workbench } from "../shared/Workbench";
import {
  type Collection,
  goal,
  gradeName,
  nextIn,
  type PuzzleSet,
  setNamed,
  tasksOf,
} from "./collection";
import { WithPuzzles } from "./WithPuzzles";

/** How long a right move is shown before the opponent's reply, in milliseconds. */
const replyMillis = 1100;

export function Puzzle({ app, route }: ScreenProps<"puzzle">) {
  return (
    <WithPuzzles>
      {(all) => {
        const puzzle = all.puzzles.find(({ key }) => key === route.id);
        if (!puzzle) return <Notice title={t("puzzles.title")} text={t("address.unknown")} />;
        const set = setNamed(all, route.set);
        return (
          <Study holds="workbench" title={puzzle === all.daily ? t("puzzles.daily") : set.name}>
            <Steps app={app} all={all} puzzle={puzzle} set={set} />
          </Study>
        );
      }}
    </WithPuzzles>
  );
}

interface Props {
  app: App;
  all: Collection;
  puzzle: ListedPuzzle;
  /** Where the next puzzle comes from. */
  set: PuzzleSet;
}

function Steps({ app, all, puzzle, set }: Props) {
  const exercises = useExercises(useMemo(() => tasksOf(all, puzzle), [all, puzzle]));
  // How many right moves the opponent has replied to.
  const [replied, setReplied] = useState(exercises.filter(({ found }) => found).length);
  const solved = exercises.every(({ found }) => found);
  const at = solved ? exercises.length - 1 : replied;
  const exercise = exercises[at];
  const found = exercise?.found;
  const helped = exercises.some(({ work }) => work.helped);

  useEffect(() => {
    if (solved) achieve(app, { [helped ? "helped" : "solved"]: [puzzle.key] });
    if (solved || !found) return undefined;
    const timer = setTimeout(() => setReplied(at + 1), replyMillis);
    return () => clearTimeout(timer);
  }, [app, solved, helped, found, at, puzzle]);
  if (!exercise) return null;

  const { name: reply, view } = exercise.task;
  const { turn } = view.scene;
  const before = exercises[at - 1]?.found;
  const analyse = () =>
    app.router.go({ screen: "analysis", link: go("record.line", exercise.view.save).link });
  const next = () =>
    app.router.replace({
      screen: "puzzle",
      id: nextIn(set, app.progress.data, puzzle.key),
      set: set.id,
    });
  // The theme would give the answer away.
  const caption = [gradeName(puzzle), ...(solved ? [t(`theme.${puzzle.theme}`)] : [])].join(" · ");
  return (
    <>
      <Workbench
        exercise={exercise}
        at={at}
        of={exercises.length}
        caption={caption}
        marked={found?.points ?? []}
      >
        {found ? (
          <>
            <p class="headline right">
              {t(solved ? (helped ? "puzzle.helped" : "puzzle.solved") : "exercise.right")}
            </p>
            <p>
              {explain(found)} {solved && t(puzzle.winning ? "puzzle.won" : "puzzle.saved")}
            </p>
          </>
        ) : (
          <>
            <p class="headline">{goal(puzzle, turn)}</p>
            <p>
              {before
                ? `${explain(before)} ${t("puzzle.reply", { other: t(`color.${other(turn)}`), reply })}`
                : t(puzzle.winning ? "puzzle.win.about" : "puzzle.save.about")}
            </p>
          </>
        )}
      </Workbench>
      <div class="study-controls even">
        {solved ? (
          <Button onClick={analyse}>{t("review.analyse")}</Button>
        ) : (
          <HintButton exercise={exercise} />
        )}
        <Button primary={solved} onClick={next}>
          {t(solved ? "puzzle.next" : "puzzle.skip")}
        </Button>
      </div>
    </>
  );
}

/** An exercise for each task, as far as the player has come with it during this visit. */
function useExercises(tasks: Task[]): Exercise[] {
  const [works] = useNoted<Work[]>("works", []);
  return useMemo(
    () =>
      tasks.map((task, i) => {
        works[i] ??= {};
        return new Exercise(task, works[i]);
      }),
    [tasks, works],
  );
}
