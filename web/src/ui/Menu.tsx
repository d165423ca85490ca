import "./menu.css";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { swallow } from "../browser/presses";
import { t } from "../messages";
import { Icon, type IconName } from "./Icon";
import { useListener } from "./listener";

const Close = createContext(() => {});

interface Props {
  /** Makes it a labelled button in a row of controls, whose list opens upwards. */
  control?: { icon: IconName; name: string };
  children: ComponentChildren;
}

/** A button that opens a short list. A tap beside the open list only closes it. */
export function Menu({ control, children }: Props) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const close = () => {
    setOpen(false);
    button.current?.focus();
  };
  const dismiss = (event: Event) => {
    if (!open || button.current?.parentElement?.contains(event.target as Node)) return;
    if (event.type === "pointerdown") swallow(event);
    setOpen(false);
  };
  useListener("keydown", ({ key }) => open && key === "Escape" && close());
  useListener("pointerdown", dismiss, { capture: true });
  useListener("focusin", dismiss, { capture: true });

  return (
    <div class={control ? "menu rising" : "menu"}>
      <button
        ref={button}
        type="button"
        class={control ? "button" : "menu-button"}
        aria-label={control ? undefined : t("menu.name")}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name={control?.icon ?? "menu"} />
        {control?.name}
      </button>
      {open && (
        <nav class="menu-list" aria-label={control?.name ?? t("menu.name")}>
          <Close.Provider value={close}>{children}</Close.Provider>
        </nav>
      )}
    </div>
  );
}

interface ItemProps {
  onClick: () => void;
  children: ComponentChildren;
}

export function MenuItem({ onClick, children }: ItemProps) {
  const close = useContext(Close);
  const choose = () => {
    close();
    onClick();
  };
  return (
    <button type="button" class="menu-item" onClick={choose}>
      {children}
    </button>
  );
}
