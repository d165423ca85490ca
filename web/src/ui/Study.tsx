import type { ComponentChildren } from "preact";
import { t } from "../messages";
import { BackArrow } from "./Arrow";

interface Props {
  title: string;
  /** Where the verdicts on show come from. */
  source?: "exact" | "estimated" | null;
  /** A board, a `.study-panel` and `.study-controls`. */
  children: ComponentChildren;
}

/** The frame of every screen that has a board beside a panel. */
export function Study({ title, source, children }: Props) {
  return (
    <main class="study">
      <header>
        <BackArrow />
        <h1>{title}</h1>
        {source && (
          <span class={`source ${source}`} title={t(`study.${source}.about`)}>
            {t(`study.${source}`)}
          </span>
        )}
      </header>
      {children}
    </main>
  );
}
