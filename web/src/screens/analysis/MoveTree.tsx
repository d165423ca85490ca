import { type ComponentChildren, Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ShownStudy } from "../../go/protocol";
import { t } from "../../messages";

interface Props {
  shown: ShownStudy;
  goTo: (node: number) => void;
  heading: ComponentChildren;
  /** What it says while there are no moves. */
  empty: string;
}

/** Deeper variations are not indented further. */
const maxIndent = 5;

/** A study's moves, with their variations, marks and notes. */
export function MoveTree({ shown: { runs, intro, node }, goTo, heading, empty }: Props) {
  const tree = useRef<HTMLElement>(null);
  useEffect(() => {
    const box = tree.current;
    const current = box?.querySelector<HTMLElement>("[aria-current=true]");
    if (box) box.scrollTop = current ? current.offsetTop - box.clientHeight / 3 : 0;
  }, [node]);
  return (
    <section ref={tree} class="card tree" aria-label={t("analysis.tab.study")}>
      {heading}
      {intro && <i>{intro}</i>}
      {runs.map(({ depth, moves }) => (
        <p
          key={moves[0]?.node}
          class={depth > 0 ? "variation" : ""}
          style={{ "--depth": Math.min(depth, maxIndent) }}
        >
          {moves.map((move) => (
            <Fragment key={move.node}>
              <button
                type="button"
                aria-current={move.node === node}
                onClick={() => goTo(move.node)}
              >
                {move.label}
                {move.mark}
              </button>{" "}
              {move.note && <i>{move.note} </i>}
            </Fragment>
          ))}
        </p>
      ))}
      {runs.length === 0 && <p class="empty">{empty}</p>}
    </section>
  );
}
