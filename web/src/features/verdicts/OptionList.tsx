import type { ComponentChildren } from "preact";
import type { Move, Option } from "../../go/protocol";
import { t } from "../../messages";
import { Tint, verdictText } from "./tints";

/** A button for each move. Its tint stands beside its verdict, and so explains the board's tints. */
export function OptionList(props: { options: Option[]; onChoose: (move: Move) => void }) {
  return (
    <div class="options-list">
      {props.options.map((option) => (
        <button key={option.name} type="button" onClick={() => props.onChoose(option.move)}>
          <Swatch>
            <Tint option={option} />
          </Swatch>
          <span>
            <b>{option.name}</b> <Twins option={option} />
          </span>{" "}
          <span class="verdict">{verdictText(option)}</span>
        </button>
      ))}
    </div>
  );
}

/** One of the board's marks, at the size of a letter. */
export function Swatch({ children }: { children: ComponentChildren }) {
  return (
    <svg class="swatch" viewBox="-36 -36 72 72" aria-hidden="true">
      {children}
    </svg>
  );
}

/** Says that a row also stands for the mirror images of its move. */
export function Twins({ option: { twins } }: { option: Option }) {
  return twins.length > 0 ? <small>{t("advice.twins", { more: twins.length })}</small> : null;
}
