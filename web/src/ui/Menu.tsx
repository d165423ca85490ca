import "./menu.css";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { swallow } from "../browser/presses";
import { t } from "../messages";
import { Icon, type IconName } from "./Icon";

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

  useLayoutEffect(() => {
    if (!open) return undefined;
    const done = new AbortController();
    const dismiss = (event: Event) => {
      if (button.current?.parentElement?.contains(event.target as Node)) return;
      if (event.type === "pointerdown") swallow(event);
      setOpen(false);
    };
    addEventListener("keydown", (event) => event.key === "Escape" && close(), {
      signal: done.signal,
    });
    for (const type of ["pointerdown", "focusin"]) {
      addEventListener(type, dismiss, { signal: done.signal, capture: true });
    }
    return () => done.abort();
  }, [open]);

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
