import type { Option } from "../../go/protocol";
import { likelyResult } from "../../session/reasons";
import { Swatch, trapText, verdictText } from "./Tints";

interface Props {
  option: Option;
  /** A second line. */
  about?: string;
  onClick: () => void;
}

/** A move in an `.options-list`. Its tint stands beside its verdict, and so explains the board's tints. */
export function OptionRow({ option, about, onClick }: Props) {
  const trap = trapText(option);
  return (
    <button type="button" onClick={onClick}>
      <Swatch option={option} />
      <span class="name">{option.name}</span>{" "}
      <b class={likelyResult(option.verdict)}>{verdictText(option)}</b>{" "}
      {trap && <span class="trap">{trap}</span>} {about && <small>{about}</small>}
    </button>
  );
}
