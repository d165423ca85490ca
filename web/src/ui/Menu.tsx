import "./menu.css";
import type { ComponentChildren } from "preact";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { swallow } from "../browser/presses";
import { t } from "../messages";
import { Icon, type IconName } from "./Icon";

const Close = createContext(() => {});

interface Props {
  /** A labelled button in a row of controls, whose list rises. Without it, the menu's own. */
  control?: { icon: IconName; name: string };
  children: ComponentChildren;
}

/** A button that opens a short list. */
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
    const outside = (event: Event) =>
      !button.current?.parentElement?.contains(event.target as Node);
    const dismiss = (event: Event) => {
      if (!outside(event)) return;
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

export function MenuItem({
  onClick,
  children,
}: {
  onClick: () => void;
  children: ComponentChildren;
}) {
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
