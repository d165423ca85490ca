import { useEffect, useState } from "preact/hooks";
import { other } from "../board/scene";
import { analyse } from "../coach/open";
import { explain } from "../coach/reasons";
import { Study } from "../coach/Study";
import { t } from "../messages";
import type { Color, ListedPuzzle } from "../protocol";
import { Button } from "../ui/Button";
import { type Collection, gradeName, type Solving, solve, solving } from "./collection";
import type { Exercise } from "./exercise";
import { achieve } from "./progress";
import { HintButton, Workbench } from "./Workbench";

/** How long a right move is shown before the opponent's reply, in milliseconds. */
const replyMillis = 1100;

export function goal({ winning }: ListedPuzzle, turn: Color): string {
  return t(winning ? "puzzle.win" : "puzzle.save", { mover: t(`color.${turn}`) });
}

export function Puzzle({ all, solving: current }: { all: Collection; solving: Solving }) {
  const back = () => {
    solving.value = null;
  };
  const daily = current.puzzle.key === all.daily.key;
  return (
    <Study title={daily ? t("puzzles.daily") : current.set.name} onBack={back}>
      <Steps all={all} solving={current} />
    </Study>
  );
}

function Steps({ all, solving: { puzzle, set, exercises } }: Parameters<typeof Puzzle>[0]) {
  // The last right move that the opponent has replied to.
  const [answered, setAnswered] = useState<Exercise>();
  const solved = exercises.every(({ found }) => found.value);
  const replied = answered ? exercises.indexOf(answered) + 1 : 0;
  const at = solved ? exercises.length - 1 : replied;
  const exercise = exercises[at];
  const found = exercise?.found.value;
  const helped = exercises.some((it) => it.helped);

  useEffect(() => {
    if (solved) achieve(helped ? "helped" : "solved", puzzle.key);
    if (solved || !found) return undefined;
    const timer = setTimeout(() => setAnswered(exercise), replyMillis);
    return () => clearTimeout(timer);
  }, [solved, helped, found, exercise, puzzle]);
  if (!exercise) return null;

  const { name: reply, view } = exercise.task;
  const { turn } = view.scene;
  const before = exercises[at - 1]?.found.value;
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
          <Button onClick={() => analyse(exercise.view.value)}>{t("review.analyse")}</Button>
        ) : (
          <HintButton exercise={exercise} />
        )}
        <Button primary={solved} onClick={() => solve(all, set)}>
          {t(solved ? "puzzle.next" : "puzzle.skip")}
        </Button>
      </div>
    </>
  );
}
