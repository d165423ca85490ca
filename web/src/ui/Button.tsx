import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon?: IconName;
  primary?: boolean;
  disabled?: boolean;
  /** A description in smaller type. It is not part of the accessible name. */
  about?: string | false;
  onClick: () => void;
  children: ComponentChildren;
}

/** A labelled button. Disabling it does not take the keyboard's focus away. */
export function Button({ icon, primary, disabled = false, about, onClick, children }: Props) {
  const id = useId();
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-disabled={disabled}
      aria-describedby={about ? id : undefined}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
      {about && (
        <small id={id} aria-hidden="true">
          {about}
        </small>
      )}
    </button>
  );
}
