import type { ComponentChildren, ComponentProps } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import { t } from "../../messages";
import type { Exercise } from "../../session/exercise";
import { pointer, prompt } from "../../session/sentences";
import { Button } from "../../ui/Button";

interface Props {
  exercise: Exercise;
  /** The task's place among its fellows, from 0, and their number. */
  at: number;
  of: number;
  /** A few words beside the dots that show them. */
  caption: string;
  /** What the board shows beyond the exercise, or in its place. */
  board?: Partial<ComponentProps<typeof Board>>;
  /** What is asked, or what was achieved. */
  children: ComponentChildren;
}

/** The board and panel of a lesson or puzzle, for a `Study`. */
export function ExerciseBoard({ exercise, at, of, caption, board, children }: Props) {
  const { asking, hint, view, fault } = exercise;
  const scene = useMemo(
    () => (asking ? view.scene : { ...view.scene, steps: [], takeable: [] }),
    [view, asking],
  );
  const done = exercise.found ? at + 1 : at;
  return (
    <>
      <Board
        bare
        coordinates
        scene={scene}
        hint={hint}
        {...board}
        onSelect={() => exercise.dropRefusal()}
        onMove={(move) => exercise.play(move)}
      />
      <div class="study-panel exercise">
        <div class="caption">
          {caption}
          <span class="dots" role="img" aria-label={t("exercise.steps", { done, of })}>
            {Array.from({ length: of }, (_, i) => (
              <i key={i} class={i < done ? "done" : i === at ? "now" : ""} />
            ))}
          </span>
        </div>
        <div class="comment" role="status">
          {children}
          {fault ? (
            <p class="fault">{fault}</p>
          ) : hint ? (
            <p class="tip">{pointer(hint)}</p>
          ) : (
            asking && scene.takeable.length > 0 && <p class="tip">{prompt(view)}</p>
          )}
        </div>
      </div>
    </>
  );
}

export function HintButton({ exercise }: { exercise: Exercise }) {
  return (
    <Button icon="hint" disabled={!exercise.asking} onClick={() => exercise.askForHint()}>
      {t("control.hint")}
    </Button>
  );
}
