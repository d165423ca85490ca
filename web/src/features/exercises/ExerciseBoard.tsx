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
  /** How many tasks of the lesson, puzzle or chapter are done. Each task is shown as a dot. */
  dots: { done: number; of: number };
  caption: ComponentChildren;
  /** Properties for the board, which override the exercise's. */
  board?: Partial<ComponentProps<typeof Board>>;
  /** What is asked, or what was achieved. */
  children: ComponentChildren;
}

/** The board and panel of a lesson or puzzle, for a `BoardPage`. */
export function ExerciseBoard({ exercise, dots, caption, board, children }: Props) {
  const { awaitsMove, hint, view, feedback } = exercise;
  const scene = useMemo(
    () => (awaitsMove ? view.scene : { ...view.scene, steps: [], takeable: [] }),
    [view, awaitsMove],
  );
  const now = exercise.solution ? -1 : dots.done;
  const steps = dots.of > 1 && (
    <span class="dots" role="img" aria-label={t("exercise.steps", dots)}>
      {Array.from({ length: dots.of }, (_, i) => (
        <i key={i} class={i < dots.done ? "done" : i === now ? "now" : ""} />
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
      <ExercisePanel caption={[caption, steps]}>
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
