import type { Option } from "../../go/protocol";
import { likeliest } from "../../session/reasons";
import { Swatch, trapOf, worthOf } from "./Tints";

interface Props {
  option: Option;
  /** A second line. */
  about?: string;
  onClick: () => void;
}

/** A move in an `.options-list`. Its tint beside its words is also the key to those on the board. */
export function OptionRow({ option, about, onClick }: Props) {
  const trap = trapOf(option);
  return (
    <button type="button" onClick={onClick}>
      <Swatch option={option} />
      <span class="name">{option.name}</span>{" "}
      <b class={likeliest(option.verdict)}>{worthOf(option)}</b>{" "}
      {trap && <span class="trap">{trap}</span>} {about && <small>{about}</small>}
    </button>
  );
}
