import "./menu.css";
import type { ComponentChildren } from "preact";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { swallow } from "../browser/presses";
import { t } from "../messages";
import { Icon } from "./Icon";

const Close = createContext(() => {});

/** A button that drops a short list down. */
export function Menu({ children }: { children: ComponentChildren }) {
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
    <div class="menu">
      <button
        ref={button}
        type="button"
        class="menu-button"
        aria-label={t("menu.name")}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name="menu" />
      </button>
      {open && (
        <nav class="menu-list" aria-label={t("menu.name")}>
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
