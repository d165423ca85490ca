import "./move-column.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../go/protocol";
import { t } from "../../messages";

/** The screens on which layout.css has a column for the moves. */
const desktop = "(orientation: landscape) and (min-height: 600px)";

/** Whether the screen has room for the column. The board then needs its coordinates. */
export function useMoveColumn(): boolean {
  const [shown, setShown] = useState(() => matchMedia(desktop).matches);
  useLayoutEffect(() => {
    const query = matchMedia(desktop);
    query.onchange = () => setShown(query.matches);
    return () => {
      query.onchange = null;
    };
  }, []);
  return shown;
}

interface Props {
  view: View | null;
  /** It is given the number of the chosen move, counting from 1. */
  onChoose?: (moves: number) => void;
}

/** The moves so far, beside the board. A phone has no room for them, so there they are not rendered. */
export function MoveColumn({ view, onChoose }: Props) {
  const shown = useMoveColumn();
  const moves = view?.played ? view.played.split(" ") : [];
  const column = useRef<HTMLElement>(null);
  useLayoutEffect(() => column.current?.scrollTo(0, 1e7), [moves.length, shown]);
  if (!shown) return null;

  // A game from a position may begin with Black.
  const skipped = (moves.length + (view?.scene.turn === "black" ? 1 : 0)) % 2;
  const cell = (i: number) => {
    const [name, current] = [moves[i], i === moves.length - 1];
    return name && onChoose ? (
      <button type="button" tabIndex={-1} aria-current={current} onClick={() => onChoose(i + 1)}>
        {name}
      </button>
    ) : (
      <span aria-current={current && !!name}>{name}</span>
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be in the keyboard's reach
    <section ref={column} class="move-column" aria-label={t("record.moves")} tabIndex={0}>
      {moves.length === 0 ? (
        <p>{t("record.noMoves")}</p>
      ) : (
        <ol>
          {Array.from({ length: Math.ceil((moves.length + skipped) / 2) }, (_, row) => (
            <li key={row}>
              <span>{row + 1}.</span>
              {cell(2 * row - skipped)}
              {cell(2 * row + 1 - skipped)}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
