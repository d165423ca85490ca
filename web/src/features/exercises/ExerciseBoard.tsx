import type { ComponentChildren, ComponentProps } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import { t } from "../../messages";
import type { Exercise } from "../../session/exercise";
import { hintText, prompt } from "../../session/sentences";
import { Button } from "../../ui/Button";
import { ExercisePanel } from "./ExercisePanel";

interface Props {
  exercise: Exercise;
  /** The task's index in its lesson or puzzle, and how many tasks that has. Each is shown as a dot. */
  index: number;
  count: number;
  caption: string;
  /** Properties for the board, which override the exercise's. */
  board?: Partial<ComponentProps<typeof Board>>;
  /** What is asked, or what was achieved. */
  children: ComponentChildren;
}

/** The board and panel of a lesson or puzzle, for a `BoardPage`. */
export function ExerciseBoard({ exercise, index, count, caption, board, children }: Props) {
  const { awaitsMove, hint, view, feedback } = exercise;
  const scene = useMemo(
    () => (awaitsMove ? view.scene : { ...view.scene, steps: [], takeable: [] }),
    [view, awaitsMove],
  );
  const done = exercise.solution ? index + 1 : index;
  const dots = (
    <span class="dots" role="img" aria-label={t("exercise.steps", { done, of: count })}>
      {Array.from({ length: count }, (_, i) => (
        <i key={i} class={i < done ? "done" : i === index ? "now" : ""} />
      ))}
    </span>
  );
  const tip = hint ? hintText(hint) : scene.takeable.length > 0 && prompt(view);
  return (
    <>
      <Board
        bare
        coordinates
        scene={scene}
        hint={hint}
        {...board}
        onSelect={() => exercise.clearRefusal()}
        onMove={(move) => exercise.play(move)}
      />
      <ExercisePanel caption={[caption, dots]}>
        {children}
        {feedback ? <p class="fault">{feedback}</p> : tip && <p class="tip">{tip}</p>}
      </ExercisePanel>
    </>
  );
}

export function HintButton({ exercise }: { exercise: Exercise }) {
  return (
    <Button icon="hint" disabled={!exercise.awaitsMove} onClick={() => exercise.askForHint()}>
      {t("control.hint")}
    </Button>
  );
}
