import type { Move, Option } from "../../go/protocol";
import { t } from "../../messages";
import { likelyResult } from "../../session/reasons";
import { Swatch, trapText, verdictText } from "./tints";

interface Props<Listed> {
  options: Listed[];
  /** A move's second line. */
  about?: (option: Listed) => string;
  onChoose: (move: Move) => void;
}

/** A button for each move. Its tint stands beside its verdict, and so explains the board's tints. */
export function OptionList<Listed extends Option>({ options, about, onChoose }: Props<Listed>) {
  return (
    <nav class="options-list" aria-label={t("analysis.options")}>
      {options.map((option) => (
        <button key={option.name} type="button" onClick={() => onChoose(option.move)}>
          <Swatch option={option} />
          <span class="name">{option.name}</span>{" "}
          <b class={likelyResult(option.verdict)}>{verdictText(option)}</b>{" "}
          {option.trap.losing > 0 && <span class="trap">{trapText(option)}</span>}{" "}
          {about && <small>{about(option)}</small>}
        </button>
      ))}
    </nav>
  );
}
