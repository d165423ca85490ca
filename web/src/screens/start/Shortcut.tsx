import "./shortcuts.css";
import type { ComponentChildren } from "preact";

interface Props {
  kind?: string;
  picture: ComponentChildren;
  name: string;
  about: string;
  onClick: () => void;
}

/** A card that acts as one button. A screen reader calls that by the `name` alone. */
export function Shortcut({ kind = "", picture, name, about, onClick }: Props) {
  return (
    <div class={`shortcut ${kind}`}>
      <span class="shortcut-picture" aria-hidden="true">
        {picture}
      </span>
      <button type="button" onClick={onClick}>
        {name}
      </button>
      <small>{about}</small>
    </div>
  );
}
