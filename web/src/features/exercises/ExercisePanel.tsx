import type { ComponentChildren } from "preact";

type Props = Record<"caption" | "children", ComponentChildren>;

/** The words beside the board of a lesson, puzzle or drill. Screen readers announce the children. */
export function ExercisePanel({ caption, children }: Props) {
  return (
    <div class="board-panel exercise">
      <div class="caption">{caption}</div>
      <div class="comment" role="status">
        {children}
      </div>
    </div>
  );
}
