import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon?: IconName;
  primary?: boolean;
  disabled?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

/** A labelled button. Disabling it does not take the keyboard's focus away. */
export function Button({ icon, primary, disabled = false, onClick, children }: Props) {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
