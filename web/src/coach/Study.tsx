import "./study.css";
import type { ComponentChildren } from "preact";
import { t } from "../messages";
import type { Source } from "./reasons";

interface Props {
  title: string;
  /** Where the verdicts on show come from. */
  source?: Source | null;
  onBack: () => void;
  /** A board, a `.study-panel` and `.study-controls`. */
  children: ComponentChildren;
}

/** The frame that the review and the analysis board share. */
export function Study({ title, source, onBack, children }: Props) {
  return (
    <main class="study">
      <header>
        <Arrow name={t("study.back")} points="left" onClick={onBack} />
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

interface ArrowProps {
  name: string;
  points: "left" | "right";
  disabled?: boolean;
  onClick: () => void;
}

export function Arrow({ name, points, disabled = false, onClick }: ArrowProps) {
  return (
    <button
      type="button"
      class="button step"
      aria-label={name}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={points === "left" ? "m15 5-7 7 7 7" : "m9 5 7 7-7 7"} />
      </svg>
    </button>
  );
}
